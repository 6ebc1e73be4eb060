import { type Analysis, ownerOf, reachedFrom, IN_NO_DECLARATION } from "../../core/model/analysis.ts";
import type { Part, Suite } from "../../core/model/suite.ts";
import type { MutationReport } from "../../core/model/verification.ts";
import { hasTestFile } from "../../core/model/part-kind.ts";
import { runCheck } from "../../core/checks/check.ts";
import type { Subject } from "../../core/checks/subject.ts";
import type { Built } from "../build/build.ts";
import { memoOfPart } from "../build/workshop.ts";
import { withText } from "../fixtures/edition.ts";
import { CaseSearch } from "./case-search.ts";
import type { Progress } from "./proofs.ts";

/** With none of these, the mutant is probably equivalent. */
interface Fate {
  caughtBy?: "visible" | "hidden";
  found?: ReturnType<CaseSearch["caseAgainst"]>;
  lack?: ReturnType<CaseSearch["lackIn"]>;
}

/** Grades small wrong versions of the reference, and searches for a case that shows up each one that loses nothing. */
export function testMutants(built: Built, progress: Progress): MutationReport {
  const { suite, code, subject } = built;
  const { language, reference } = code;
  const { declared } = language.analyse(reference.sources, { ...suite.brief, rules: [] }, { types: false });
  const search = new CaseSearch(built);
  // Provided code that no part calls is nothing that a student could get wrong.
  const isUsed = (name: string): boolean => partsThatUse(name, suite, declared).length > 0;
  const all = Object.entries(reference.sources).flatMap(([file, text]) =>
    language.mutants(text, isUsed).map((mutant) => ({ ...mutant, file })),
  );
  const report: MutationReport = {
    total: all.length,
    caught: 0,
    onlyHidden: 0,
    survivors: [],
    untested: [],
    probablyEquivalent: [],
  };

  for (const [index, { file, source, line, within, change }] of all.entries()) {
    progress("mutants", index, all.length);
    const parts = partsThatUse(within, suite, declared);
    // A test can reach more than it imports, as by running the whole file.
    const tried = [...new Set([...parts, ...suite.parts.filter((part) => hasTestFile(part, suite))])];
    const tryMutant = (): Fate => {
      const mutant = subject(withText(language, reference, file, source));
      if (failsAny(mutant, tried)) return { caughtBy: "visible" };
      if (failsAny(mutant, tried, suite.staff)) return { caughtBy: "hidden" };
      const found = search.caseAgainst(mutant, parts);
      // A function that is right on its own part's inputs is right for its callers too. A helper has only its callers.
      const own = parts.filter(({ covers }) => covers.includes(within));
      return found ? { found } : { lack: search.lackIn(own.length > 0 ? own : parts) };
    };
    const keys = tried.map((part) => memoOfPart(built, part).key);
    const { caughtBy, found, lack } = built.memo.given("mutant", file, source, keys, suite.legend).recall(tryMutant);

    const where = {
      file: reference.compiled[file].file,
      line,
      within,
      change,
      code: source.split("\n")[line - 1].trim(),
    };
    if (caughtBy === "hidden") report.onlyHidden++;
    if (caughtBy) report.caught++;
    else if (found) report.survivors.push({ ...where, ...found });
    else if (lack) report.untested.push({ ...where, ...lack });
    else report.probablyEquivalent.push(where);
  }
  return report;
}

/** The parts that a change in this declaration could affect, its own first. */
function partsThatUse(name: string, { parts }: Suite, declared: Analysis["declared"]): Part[] {
  const uses = ({ covers, program }: Part): boolean =>
    program ||
    (!declared.has(name) && name !== IN_NO_DECLARATION) ||
    [...reachedFrom(covers.flatMap(withItsClass), declared)].some((used) => ownerOf(used) === ownerOf(name));
  // A script can call any method of the class.
  const withItsClass = (covered: string): string[] =>
    [...declared.keys()].filter((key) => ownerOf(key) === ownerOf(covered));
  return parts
    .filter((part) => !part.studentTests && uses(part))
    .sort((a, b) => Number(b.covers.includes(name)) - Number(a.covers.includes(name)));
}

/** Whether it fails a visible case, or with `staff`, any case. */
function failsAny(mutant: Subject, parts: Part[], staff?: Suite["staff"]): boolean {
  return parts.some(({ id, covers: [name = ""], checks }) =>
    checks.some(
      (check) => runCheck(mutant, name, check, staff?.hidden[id][check.id] ?? [], "verdict").verdict !== "passed",
    ),
  );
}
