import { groupBy } from "../../grader/core/model/group-by.ts";
import type { MutantLine, MutationReport, Untested, Verification } from "../../grader/core/model/verification.ts";
import { formatProblem } from "../../grader/core/model/verification.ts";
import { languageNamed, languageOf } from "../../grader/languages/languages.ts";
import { code, paint, paragraphs, prose, type Screen } from "./screen.ts";
import { count, printable } from "../wording.ts";

/** How far in a case stands in an assignment.yaml that is indented by twos. */
const CASE_INDENT = 10;

const TO_ADD: Record<Untested["add"][number], string> = {
  generate:
    'a case such as "{ generate: <function>, count: 20, seed: 1 }" to a check of its answers, with a generator that makes varied inputs',
  allows: '"allows: <function>" to the part, with a function that says which arguments the handout allows',
  tests: "a test that such a change fails, unless the change makes no difference",
};

/** What `dozen verify` prints for one assignment. */
export function renderVerification(found: Verification, screen: Screen): string {
  const { assignment, sound, otherLanguages = [] } = found;
  const all = [found, ...otherLanguages];
  const untested = all.flatMap(({ mutants }) => mutants?.untested ?? []).length;
  const doubtful = `No mistake was found in ${assignment}, but it has ${count(untested, "untested mutant")}.`;
  const verdict =
    sound && untested > 0
      ? paint(doubtful, "yellow", screen)
      : paint(`${assignment} is ${sound ? "sound" : "not sound"}.`, sound ? "green" : "red", screen);
  const blocks = all.flatMap(({ language, proofs, mutants, warnings = [], notes = [] }) => {
    const heading = all.length > 1 ? `${assignment} in ${languageNamed(language).title}` : assignment;
    const claims = proofs.flatMap(({ claim, problems }) => [
      ...claimLines(claim, problems.length === 0, screen),
      ...problems.flatMap((problem) => prose(formatProblem(problem), screen, { lead: "       - " })),
    ]);
    claims.push(
      ...warnings.flatMap((each) => prose(formatProblem(each), screen, { lead: "  warning ", style: "yellow" })),
    );
    claims.push(...notes.flatMap((note) => prose(formatProblem(note), screen, { lead: "  note " })));
    const [first, ...rest] = mutants
      ? mutantGroups(mutants, screen)
      : [["  Solutions, faults and mutants are tried once that is mended."]];
    return [[paint(heading, "bold", screen), ...claims, ...first], ...rest];
  });
  return `${paragraphs([...blocks, [verdict]]).join("\n")}\n`;
}

function claimLines(claim: string, holds: boolean, screen: Screen): string[] {
  return prose(claim, screen, holds ? { lead: "  ok   " } : { lead: "  FAIL ", style: "red" });
}

function mutantGroups(report: MutationReport, screen: Screen): string[][] {
  const { total, caught, onlyHidden, survivors, untested, probablyEquivalent } = report;
  const isOpen = survivors.length === 0 && untested.length > 0;
  const claim =
    `${isOpen ? "A wrong mutant may keep" : "No wrong mutant keeps"} full marks. Of ${total}, ${caught} are caught (${onlyHidden} only by hidden cases), ` +
    `${probablyEquivalent.length} are probably equivalent${untested.length > 0 ? `, ${untested.length} are untested` : ""} and ${survivors.length} survive`;
  const changeLines = (change: MutantLine): string[] => [
    ...prose(
      formatProblem({ ...change, message: change.within ? `in ${change.within}, ${change.change}` : change.change }),
      screen,
      { lead: "  - " },
    ),
    ...(/\w/.test(change.code)
      ? code(change.code, screen, "      ", languageOf(change.file).notation.lineComment)
      : []),
  ];

  const gaps = [...groupBy(survivors, (each) => each.case)].map(([yaml, group]) => [
    `Wrong, and still given full marks:`,
    ...group.flatMap(changeLines),
    ...prose(`Paste this into the cases of ${group[0].part}, in the check "${group[0].check}":`, screen),
    ...printable(yaml).trimEnd().replace(/^/gm, " ".repeat(CASE_INDENT)).split("\n"),
  ]);
  const unsearched = [...groupBy(untested, ({ part }) => part)].map(([id, group]) => {
    const mend = group[0].add.map((key) => TO_ADD[key]).join("; or add ");
    if (group[0].add.includes("tests")) {
      const missed = `The tests of ${id} miss these changes to the reference, which keep full marks:`;
      return [...prose(missed, screen), ...group.flatMap(changeLines), ...prose(`For each, add ${mend}.`, screen)];
    }
    return [
      ...prose(`Untested, and perhaps wrong with full marks, since ${id} has no more inputs to try:`, screen),
      ...group.flatMap(changeLines),
      ...prose(
        `To test them, add ${mend}. Write the function in generators${languageOf(group[0].file).ending}.`,
        screen,
      ),
    ];
  });
  const harmless = `No input was found on which ${count(probablyEquivalent.length, "mutant")} went wrong. Read them, in case one does:`;
  const open = prose(claim, screen, { lead: "  ??   ", style: "yellow" });
  return [
    isOpen ? open : claimLines(claim, survivors.length === 0, screen),
    ...gaps,
    ...unsearched,
    probablyEquivalent.length > 0 ? [...prose(harmless, screen), ...probablyEquivalent.flatMap(changeLines)] : [],
  ];
}
