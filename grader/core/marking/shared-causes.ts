import { type Analysis, ownerOf, reachedFrom } from "../model/analysis.ts";
import { groupBy } from "../model/group-by.ts";
import type { Program } from "../model/program.ts";
import type { PartResult } from "../model/result.ts";
import type { Part, Suite } from "../model/suite.ts";
import { list } from "../text/words.ts";
import { isRequired } from "./charges.ts";

/** Where nothing can be swapped for the reference's version, one mistake may have cost several parts. */
export function sharedCauses(suite: Suite, analysis: Analysis, parts: PartResult[]): string[] {
  const { declared, program } = analysis;
  const reference = suite.staff?.reference ?? [];
  const resultOf = (part: Part): PartResult => parts[suite.parts.indexOf(part)];
  const failed = suite.parts.filter((part) => {
    const { earned, points, notStarted, problem } = resultOf(part);
    return earned < points && !notStarted && !problem;
  });
  const isOwn = (name: string): boolean => !isRequired(suite, name);
  // What a part uses by way of another part is that part's affair: a second run has dealt with it.
  const ownCode = new Map([...declared].filter(([name]) => isOwn(name)));
  const helpersOf = ({ covers }: Part): string[] => {
    const direct = covers.flatMap((name) => declared.get(name)?.calls ?? []);
    return [...reachedFrom(direct, ownCode)].filter((name) => ownCode.has(name));
  };
  const passed = suite.parts.filter((part) => resultOf(part).checks.every(({ verdict }) => verdict === "passed"));
  const isRight = (helper: string, sharers: Part[]): boolean => {
    const isAsInReference = (name: string): boolean => codeOf(name, reference) === codeOf(name, program);
    const used = [...namedFrom([helper], reference, isOwn)].filter(isOwn);
    if (codeOf(helper, reference) && used.every(isAsInReference)) return true;
    // Neither sign is enough alone. A part that passes may never give the helper the arguments that it gets wrong, and
    // one mistake in a helper can look like a known fault in each part.
    return passed.some((part) => helpersOf(part).includes(helper)) && sharers.every((part) => resultOf(part).diagnosis);
  };

  const inFile = ({ covers }: Part): Set<string> => reachedFrom(covers, declared);
  const inReference = ({ covers }: Part): Set<string> => namedFrom(covers, reference);
  const callBothWays = (a: Part, b: Part, back: typeof inFile): boolean =>
    b.covers.some((name) => inFile(a).has(name)) && a.covers.some((name) => back(b).has(name));
  const entangled = (test: (a: Part, b: Part) => boolean): Part[] =>
    failed.filter((a) => failed.some((b) => b !== a && test(a, b)));

  const functions = failed.filter(({ covers }) => covers.every((name) => name === ownerOf(name)));
  const classOf = ({ covers }: Part): string[] => covers.find((name) => name.includes("."))?.split(".", 1) ?? [];
  const usesClass = (user: Part, part: Part): boolean => {
    const used = reachedFrom([...user.covers, ...user.covers.map(ownerOf)], declared);
    const [name] = classOf(part);
    const isUsed = user.program || user.needs.includes(part.id) || [...used].some((each) => ownerOf(each) === name);
    return name !== undefined && name !== classOf(user)[0] && isUsed;
  };
  const causes = [
    ...groups(failed, classOf).map(([name, sharers]) => ({ sharers, cause: `belong to the class ${name}` })),
    ...groups(functions, helpersOf)
      .filter(([name, sharers]) => !isRight(name, sharers))
      .map(([name, sharers]) => ({ sharers, cause: `share the helper ${name}` })),
    ...failed.map((part) => ({
      sharers: failed.filter((other) => other === part || usesClass(other, part)),
      cause: `rest on the class ${classOf(part)[0]}`,
    })),
    { sharers: entangled((a, b) => callBothWays(a, b, inFile)), cause: "call each other" },
    {
      // A second run cannot use a function of the reference's that calls the part which is being tested.
      sharers: entangled((a, b) => callBothWays(a, b, inReference) || callBothWays(b, a, inReference)),
      cause: "call each other the other way round from the reference",
    },
  ].filter(({ sharers }) => sharers.length > 1);
  // Parts that have several causes in common are told of once.
  return [...groupBy(causes, ({ sharers }) => list(sharers.map(({ id }) => id)))].map(
    ([ids, [{ cause }]]) => `${ids} lost points and ${cause}, so one mistake may have been charged twice.`,
  );
}

/** Each name that more than one part has, with those parts. */
function groups(parts: Part[], namesOf: (part: Part) => string[]): [string, Part[]][] {
  const byName = new Map<string, Part[]>();
  for (const part of parts) for (const name of namesOf(part)) byName.set(name, [...(byName.get(name) ?? []), part]);
  return [...byName].filter(([, { length }]) => length > 1);
}

function codeOf(name: string, program: Program): string {
  return program.flatMap(({ names, code }) => (names.includes(name) ? code : [])).join("\n");
}

/** These names, and every top-level name that their code may lead to, going on only from those that pass `through`. */
function namedFrom(start: string[], program: Program, through: (name: string) => boolean = () => true): Set<string> {
  const declared = new Set(program.flatMap(({ names }) => names));
  const reached = new Set(start);
  for (const name of reached) {
    const words = (through(name) && codeOf(name, program).match(/[\p{L}\d_$]+/gu)) || [];
    for (const word of words) if (declared.has(word)) reached.add(word);
  }
  return reached;
}
