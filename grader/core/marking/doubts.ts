import type { Analysis } from "../model/analysis.ts";
import type { Outcomes, PartOutcome } from "../model/outcome.ts";
import type { PartResult, Result, ResultDoubt } from "../model/result.ts";

/** What a byte that is not UTF-8 is read as. */
const UNREADABLE = "\ufffd";
const MOST_NAMED = 5;

/** It was attempted and did not pass. A stub fails whatever else is true. */
const fails = ({ notStarted, checks }: PartResult): boolean =>
  !notStarted && checks.some(({ verdict }) => verdict !== "passed");

/** A doubt for each part that fails having looked for something that Node has and the sandbox lacks. */
export function notInSandbox(parts: PartResult[], analysis: Analysis, outcomes: Outcomes): ResultDoubt[] {
  // Any part may rely on what a top-level statement would have done.
  const atTopLevel = [...(analysis.lacks ?? []), ...(outcomes.lacks ?? [])];
  return parts.flatMap((part, index) => {
    const lacks = [...new Set([...lacksOf(part, outcomes.parts[index]), ...atTopLevel])].slice(0, MOST_NAMED);
    if (!fails(part) || lacks.length === 0) return [];
    const message =
      `${part.id} fails here, but may be right in Node. ` +
      `The code uses what the sandbox lacks or does in its own way: ${lacks.join(", ")}.`;
    return [{ kind: "not-in-sandbox", message }];
  });
}

/** Those of either run, on the checks that still fail. */
function lacksOf({ checks }: PartResult, { first, second }: PartOutcome): string[] {
  return checks.flatMap(({ verdict }, index) =>
    verdict === "passed" ? [] : [...(first[index].lacks ?? []), ...(second?.run[index].lacks ?? [])],
  );
}

/**
 * A doubt if the code has a character that could not be read, and something was lost. A kit cannot know what its hidden
 * cases would lose, so it always says so. Comments do not count, and the program has none.
 */
export function notUnicode(source: string, { program }: Analysis, result: Result, inKit: boolean): ResultDoubt[] {
  if (!source.includes(UNREADABLE)) return [];
  const inProgram = program.flatMap(({ code, lines }) => unreadableLines(code).map((line) => lines[line - 1]));
  const isSetAside = (line: number): boolean => result.broken.some(({ from, to }) => from <= line && line <= to);
  const lines = [...inProgram, ...unreadableLines(withoutComments(source)).filter(isSetAside)];
  const lost = result.parts.some(fails) || result.findings.some(({ cost }) => cost > 0);
  if (lines.length === 0 || !(lost || inKit)) return [];
  const message =
    `The file is not saved as UTF-8, so a character on line ${lines.reduce((a, b) => Math.min(a, b))} could not be read. ` +
    'In VS Code, click the encoding in the bar at the bottom and choose "Save with Encoding", then "UTF-8". ' +
    "If that line then shows a wrong character, type it again.";
  return [{ kind: "not-unicode", message }];
}

function unreadableLines(text: string): number[] {
  return text.split("\n").flatMap((line, index) => (line.includes(UNREADABLE) ? [index + 1] : []));
}

/** Near enough, for code that cannot be parsed. Every line keeps its number. */
function withoutComments(source: string): string {
  const stringOrComment = /"[^"\n]*"|'[^'\n]*'|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
  return source.replace(stringOrComment, (found) => (found[0] === "/" ? found.replace(/.+/g, "") : found));
}
