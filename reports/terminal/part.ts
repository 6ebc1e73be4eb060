import { type CheckView, countsAgainst, type PartView, simplestFailure } from "../view/part.ts";
import { paint, paragraphs, prose, type Screen } from "./screen.ts";
import { failureLines, placeLines } from "./failure.ts";

const PRINTED_LINES = { brief: 6, full: 100 };

/** What to do about a part, with one failing case. */
export function partInBrief(part: PartView, screen: Screen): string[] {
  const failed = part.state === "failed" ? part.checks.filter(countsAgainst) : [];
  const simplest = simplestFailure(part);
  const failure = simplest ? checkLines(simplest, screen, PRINTED_LINES.brief) : [];
  // Changing an argument by accident explains many a wrong answer, so it does not wait its turn.
  const tampering = simplest?.failure?.tampered ? undefined : failed.find((check) => check.failure?.tampered);
  const also = prose(tampering && `${part.id} also fails the check "${tampering.title}".`, screen, { style: "red" });
  return paragraphs([failure, [...also, ...advice(part, screen)]]);
}

/** Every check of a part, and the smallest failing case of each. */
export function partInFull(part: PartView, screen: Screen): string[] {
  const checklist = part.checks.flatMap((check) => {
    const [tag, style] = tagOf(check);
    const [first, ...rest] = prose(`${check.title}${check.bonus ? " (bonus)" : ""}`, screen, { lead: " ".repeat(8) });
    return [`  ${paint(tag, style, screen)}  ${first.trimStart()}`, ...rest];
  });
  const explained = part.checks.filter((check) => check.failure ?? check.note);
  return paragraphs([
    [...prose(`${part.id}: ${part.label}`, screen, { style: "bold" }), ...checklist],
    ...explained.map((check) => checkLines(check, screen, PRINTED_LINES.full)),
    advice(part, screen),
  ]);
}

function tagOf(check: CheckView): [string, "green" | "red" | "dim"] {
  if (check.passed) return ["PASS", "green"];
  return countsAgainst(check) ? ["FAIL", "red"] : [" -- ", "dim"];
}

function checkLines(check: CheckView, screen: Screen, printedLines: number): string[] {
  const detail = check.failure ? failureLines(check.failure, screen, printedLines) : [];
  return [...prose(check.heading, screen, { style: "red" }), ...prose(check.note, screen), ...detail];
}

function advice({ notes, hints, diagnosis, nextStep, isWorthTrying }: PartView, screen: Screen): string[] {
  return [
    ...notes.flatMap((note) => prose(note, screen)),
    ...hints.flatMap((hint) => [...prose(hint.message, screen, { style: "yellow" }), ...placeLines(hint, screen)]),
    ...prose(diagnosis, screen, { style: "yellow" }),
    ...prose(isWorthTrying ? `${nextStep} In a kit, "npm run try" runs it for you to type into.` : nextStep, screen),
  ];
}
