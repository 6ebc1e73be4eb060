import type { Verification } from "../../core/model/verification.ts";
import { type Built, buildSuite } from "../build/build.ts";
import type { AssignmentFiles } from "../fixtures/files.ts";
import { FixtureError } from "../fixtures/problems.ts";
import {
  faultsAreCaught,
  idlenessEarnsNothing,
  handoutNamesAll,
  type Progress,
  rightCodeScoresFull,
} from "./proofs.ts";

/** Proves an assignment's fixtures right. mutation.ts finds out whether they are enough. */
export async function prove(files: AssignmentFiles, progress: Progress): Promise<Verification> {
  const assignment = files.name;
  const claim =
    "Each function has its stub, reference and cases, the points add up, and the reference gives every written answer";
  let built: Built;
  try {
    progress("building the suite", 0, 1);
    built = await buildSuite(files);
  } catch (error) {
    if (!(error instanceof FixtureError)) throw error;
    return { assignment, sound: false, proofs: [{ claim, problems: error.problems }] };
  }

  const proofs = [
    { claim, problems: [] },
    handoutNamesAll(built, files),
    await rightCodeScoresFull(built, progress),
    idlenessEarnsNothing(built),
    faultsAreCaught(built, progress),
  ];
  return { assignment, sound: proofs.every(({ problems }) => problems.length === 0), proofs };
}
