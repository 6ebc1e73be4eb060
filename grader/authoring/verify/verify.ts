import type { LanguageId } from "../../languages/language-id.ts";
import type { Verification } from "../../core/model/verification.ts";
import type { AssignmentFiles } from "../fixtures/files.ts";
import { FixtureError } from "../fixtures/problems.ts";
import { newPair } from "../partner.ts";
import { onThread } from "../thread.ts";
import type { Progress } from "./proofs.ts";

/** Proves an assignment in one language, or else in all that it has. */
export async function verify(files: AssignmentFiles, progress?: Progress, only?: LanguageId): Promise<Verification> {
  const { languages } = files;
  const all: Verification[] = [];
  for (const { id, title } of only ? [files.languageFor(only)] : languages) {
    const lead = languages.length > 1 ? `${title}, ` : "";
    all.push(await verifyIn(files, id, (task, ...counts) => progress?.(lead + task, ...counts)));
  }
  const [first, ...otherLanguages] = all;
  return { ...first, sound: all.every(({ sound }) => sound), ...(all.length > 1 && { otherLanguages }) };
}

/** Proves the fixtures right on one thread, while another tests them with mutants. */
async function verifyIn(files: AssignmentFiles, language: LanguageId, progress: Progress): Promise<Verification> {
  let mutating = true;
  const [first, second] = newPair();
  const [proved, mutants] = await Promise.all([
    onThread("prove", files, language, (...report) => (mutating ? undefined : progress(...report)), first),
    onThread("mutate", files, language, progress, second)
      .catch((error) => {
        // The proofs report fixtures that cannot be built.
        if (error instanceof FixtureError) return undefined;
        throw error;
      })
      .finally(() => (mutating = false)),
  ]);
  return { ...proved, sound: proved.sound && mutants?.survivors.length === 0, mutants };
}
