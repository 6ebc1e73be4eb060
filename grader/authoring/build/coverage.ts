import { type Callable, ownerOf, shortName } from "../../core/model/analysis.ts";
import type { Brief } from "../../core/model/suite.ts";
import type { CoursePlace } from "../../core/model/verification.ts";
import { allFaults, type Code } from "../fixtures/code.ts";
import { placeIn, wantedIn } from "../fixtures/edition.ts";
import type { AssignmentFiles } from "../fixtures/files.ts";
import { type Problems, suggest } from "../fixtures/problems.ts";
import type { PartPlan, Plan } from "../fixtures/read-plan.ts";

/** A part, with the starter's functions that its names stand for. */
export interface CoveredPart {
  plan: PartPlan;
  /** What a case with no script calls. For a part that is no one function, it has no name. */
  callable: Callable;
  covers: string[];
  mustCall: string[];
}

const NO_CALLABLE: Callable = { name: "", kind: "function", parameters: [], line: 1 };

/** Joins the parts to the starter's functions, and reports each name that matches nothing. */
export function findTargets(files: AssignmentFiles, plan: Plan, code: Code, problems: Problems): CoveredPart[] {
  const { callables, language, starter, reference } = code;
  const solved = Object.entries(reference.sources).flatMap(([file, text]) =>
    language.callables(text).map(({ name }) => `${file} ${name}`),
  );
  const functions = callables.filter(({ kind }) => kind !== "class");
  const lookUp = (name: string): (typeof callables)[number] | undefined =>
    functions.find((each) => each.name === name) ??
    functions.find((each) => shortName(each.name) === name) ??
    callables.find((each) => each.name === name);
  const find = (name: string, place: CoursePlace): Callable[] => {
    const found = lookUp(name);
    const known = functions.map((each) => shortName(each.name));
    const mend = `Add its stub there. ${suggest(name, known)}`;
    const twin = found && callables.find((each) => each.name === found.name && each.file !== found.file);
    if (!found) problems.add(place, `${starter.file} exports no function "${name}". ${mend}`);
    else if (twin) problems.add(place, `${found.file} and ${twin.file} both declare ${found.name}. Rename one.`);
    else if (solved.includes(`${found.file} ${found.name}`)) return [found];
    else {
      const { file } = placeIn(reference, found);
      problems.add(place, `${file} does not export ${found.name}. Add its solution there.`);
    }
    return [];
  };
  let unwritten: Code["callables"] | undefined;
  const toWrite = (): Code["callables"] => (unwritten ??= leftToWrite(code));
  /** A class stands for those of its members that students write. */
  const spelt = ({ name, kind }: Callable): string[] => {
    const members = kind === "class" ? toWrite().filter((each) => ownerOf(each.name) === name) : [];
    return members.length > 0 ? members.map((each) => each.name) : [name];
  };
  /** What students write of all that the part's test files take from them. */
  const tested = ({ tests, hiddenTests }: PartPlan): string[] => {
    const texts = [tests, hiddenTests].flatMap((name) => (name && files.get("fixtures", name).text) || []);
    const usedIn = (file: string): (string[] | undefined)[] => texts.map((text) => language.namesUsed(text, file));
    const used = new Map(Object.keys(starter.sources).map((file) => [file, usedIn(file)]));
    const isUsed = ({ name, file, importedAs }: Code["callables"][number]): boolean =>
      used.get(file)!.some((names) => names?.some((each) => each === ownerOf(name) || each === importedAs) ?? true);
    return toWrite()
      .filter(isUsed)
      .map(({ name }) => name);
  };
  const ids = plan.parts.map(({ id }) => id);

  for (const { part, file } of allFaults(code).filter((fault) => plan.whole && !ids.includes(fault.part))) {
    problems.add({ file }, `This fault's folder names no part. Delete it, or rename the folder. ${suggest(part, ids)}`);
  }
  return plan.parts.flatMap((part): CoveredPart[] => {
    const named = (key: "covers" | "mustCall"): string[] =>
      part[key].flatMap((name) => find(name, part.at(key))).flatMap(spelt);
    const [covers, mustCall] = [named("covers"), named("mustCall")];
    for (const id of part.needs.filter((needed) => plan.whole && !ids.includes(needed))) {
      problems.add(part.at("needs"), `There is no part "${id}". ${suggest(id, ids)}`);
    }
    const hasTests = Boolean(part.tests ?? part.hiddenTests);
    if (part.checks.length === 0 && !hasTests && !part.studentTests && plan.whole) {
      problems.add(part.at("checks"), `${part.id} has no check. Add "checks", or a file under "tests".`);
    }
    if (part.program || part.studentTests) return [{ plan: part, callable: NO_CALLABLE, covers: [], mustCall: [] }];
    // A file's tests are about all that they import, unless the part is one function among several.
    const sharesFile = plan.parts.some((other) => other !== part && other.tests === part.tests && other.tests);
    if (hasTests && !(lookUp(part.id) && (sharesFile || part.checks.length > 0))) {
      const all = covers.length > 0 ? covers : tested(part);
      const own = all.includes(part.id) ? [part.id] : [];
      return [
        { plan: part, callable: lookUp(own[0] ?? "") ?? NO_CALLABLE, covers: [...new Set([...own, ...all])], mustCall },
      ];
    }
    return find(part.id, part.at()).map((callable) => ({
      plan: part,
      callable,
      covers: [...spelt(callable), ...covers],
      mustCall,
    }));
  });
}

/** What the starter and the reference have alike is provided code. A class counts by its members, if it has any. */
export function leftToWrite({ callables, language, starter, reference }: Code): Code["callables"] {
  const hasMembers = (owner: string): boolean => callables.some(({ name }) => name.startsWith(`${owner}.`));
  const leaves = callables.filter(({ name }) => !hasMembers(name));
  const [main, ...otherFiles] = wantedIn(starter);
  const everything: Brief = {
    ...{ ...main, otherFiles, required: leaves.map(({ name }) => name) },
    ...{ mustCall: {}, rules: [], allowCallbacks: true },
  };
  const { declared } = language.analyse(reference.sources, everything, { types: false });
  return leaves.filter(({ name }) => !declared.get(name)?.stub);
}

/** Whatever students must write needs a part, unless a whole program is marked. */
export function reportUngraded(code: Code, brief: Brief, problems: Problems): void {
  const ungraded = ({ name, kind }: Callable): boolean =>
    ["function", "member"].includes(kind) && !brief.required.includes(name);
  if (brief.program || !code.callables.some(ungraded)) return;
  for (const callable of leftToWrite(code).filter(ungraded)) {
    const mend = 'Give it a part in assignment.yaml, or list it under the "covers" of one.';
    problems.add(placeIn(code.starter, callable), `No part grades ${callable.name}. ${mend}`);
  }
}
