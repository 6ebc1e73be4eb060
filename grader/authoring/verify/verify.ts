import type { Verification } from "../../core/model/verification.ts";
import type { AssignmentFiles } from "../fixtures/files.ts";
import { FixtureError } from "../fixtures/problems.ts";
import { onThread } from "../thread.ts";
import type { Progress } from "./proofs.ts";

/** Proves an assignment's fixtures right on one thread, while another tests them with mutants. */
export async function verify(files: AssignmentFiles, progress?: Progress): Promise<Verification> {
  let mutating = true;
  const [proved, mutants] = await Promise.all([
    onThread("prove", files, (...report) => (mutating ? undefined : progress?.(...report))),
    onThread("mutate", files, progress)
      .catch((error) => {
        // The proofs report fixtures that cannot be built.
        if (error instanceof FixtureError) return undefined;
        throw error;
      })
      .finally(() => (mutating = false)),
  ]);
  return { ...proved, sound: proved.sound && mutants?.survivors.length === 0, mutants };
}
