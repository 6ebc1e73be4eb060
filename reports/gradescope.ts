// A result as Gradescope's results.json: https://gradescope-autograders.readthedocs.io/en/latest/specs/
import type { Result } from "../grader/core/model/result.ts";
import type { PartView } from "./view/part.ts";
import { renderTerminal, STYLE } from "./terminal/terminal.ts";
import { view } from "./view/view.ts";
import { list, printable } from "./wording.ts";
import { sumPoints } from "../grader/core/marking/marks.ts";

export interface GradescopeTest {
  name: string;
  status: "passed" | "failed";
  output: string;
  /** Marks take in the hidden cases, which a student could otherwise probe by handing in again and again. */
  visibility: "after_published";
  score?: number;
  max_score?: number;
}

// The default for `output` is HTML, in which a student's text would not stay text.
const FORMATS = { output_format: "text", test_output_format: "text", stdout_visibility: "hidden" } as const;

export interface GradescopeResults extends Readonly<typeof FORMATS> {
  /** Left out when Dozen itself failed, so that Gradescope records an error and no mark. */
  score?: number;
  output: string;
  tests?: GradescopeTest[];
}

const SCREEN = { width: 80, colour: false, command: "npm test" };
const IN_DOUBT = "The autograder may have marked this file wrongly, so a person will look at it.";

/**
 * `visible` is the same work's result on the kit's suite. It is all that a student sees until marks are published.
 * `absent` names the files that were asked for and not found.
 */
export function gradescopeResults(result: Result, visible: Result, absent: string[] = []): GradescopeResults {
  if (result.status === "grader-error") return { ...FORMATS, output: renderTerminal(result, SCREEN) };
  const lacking = `This submission holds no one file called ${list(absent, "or")}. Hand in all your files together.`;
  const warnings = [result.doubts?.length && IN_DOUBT, absent.length > 0 && result.status === "graded" && lacking];
  const output = [...warnings, renderTerminal(visible, SCREEN)].filter(Boolean).join("\n\n");
  if (result.base === null) return { ...FORMATS, score: 0, output };

  const shown = view(result);
  const test = (name: string, toFix: boolean, only: string): GradescopeTest => ({
    name,
    status: toFix ? "failed" : "passed",
    output: renderTerminal({ ...result, doubts: [] }, { ...SCREEN, only }),
    visibility: "after_published",
  });
  const partTest = (part: PartView): GradescopeTest => ({
    ...test(part.id, part.toFix, part.id),
    score: part.earned,
    max_score: part.points,
  });
  const style = { ...test("Style", result.style !== 0, STYLE), score: result.style!, max_score: 0 };
  const tests = [...shown.parts.filter(({ state }) => state !== "manual").map(partTest), style];
  if (result.bonus?.passed)
    tests.push({ name: "Bonus", status: "passed", output: `Total: ${shown.headline}`, visibility: "after_published" });
  return { ...FORMATS, score: result.total ?? machineScore(result), output, tests };
}

/** Gradescope adds the parts that are marked by hand, so this is not rounded. */
function machineScore({ base, style }: Result): number {
  return Math.max(0, sumPoints([base!, style!]));
}

/** For standard output, which only staff see. A hidden test would hide the student's total for good. */
export function staffNotes({ review, doubts = [] }: Result): string[] {
  const inDoubt = doubts.map(({ message }) => message);
  return [
    ...inDoubt.map((message) => `CHECK THIS MARK before you publish it: ${message}`),
    ...review.filter((reason) => !inDoubt.includes(reason)).map((reason) => `Worth a look: ${reason}`),
  ].map(printable);
}
