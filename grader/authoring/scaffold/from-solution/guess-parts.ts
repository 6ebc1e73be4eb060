// With no tests, finds some calls that the solution answers in different ways. They are for the instructor to replace.
import { type Callable, ownerOf, type Parameter, shortName } from "../../../core/model/analysis.ts";
import type { Execution } from "../../../core/model/execution.ts";
import type { Call } from "../../../core/model/suite.ts";
import type { Language, Loaded } from "../../../core/ports.ts";
import type { Value } from "../../../core/values/value.ts";
import type { LanguageEntry } from "../../../languages/languages.ts";

/** A part as assignment.yaml has it, less its points. */
export interface GuessedPart {
  program?: true;
  covers?: string[];
  checks: { guessed: { title: string; expect?: string[]; ignore?: string[]; cases: Partial<Call>[] } };
}

export interface Trials {
  entry: LanguageEntry;
  language: Language;
  starter: string;
  loaded: Loaded;
}

/** Each kind of value, with the types that ask for it and the names that hint at it. */
// prettier-ignore
const KINDS: { type: RegExp; name: RegExp; values: Value[] }[] = [
  { type: /^(int|float|number)\b/, name: /^[a-nxyz]$|num|count|size|year|age|amount/i, values: [3, 12, 1, 7, 100, 2, 0, 45] },
  { type: /^(str|string)\b/, name: /^s$|text|word|name|str|phrase|line|sentence/i, values: ["hello world", "a", "Level", "abba", "42", "One, two. Two!", "", "b"] },
  { type: /^((list|sequence|iterable|array|readonlyarray)[[<](int|float|number)|(readonly )?number\[\]$|list$)/, name: /s$|list|arr/i, values: [[3, 1, 2], [5], [4, 4, 9, 0], [1, 2, 3], [10, 7], [2, 8, 6, 8, 1], [], [0]] },
  { type: /^((list|sequence|iterable|array|readonlyarray)[[<]str|(readonly )?string\[\]$|list$)/, name: /words|names|lines/i, values: [["pear", "fig"], ["a"], ["b", "a", "b"], ["Ann", "Bo", "Cy"], []] },
  { type: /^(list\[list|number\[\]\[\]$)/, name: /grid|board|matrix|rows/i, values: [[[1, 2], [3, 4]], [[5]], [[0, 1, 0], [1, 1, 0], [2, 0, 1]]] },
  { type: /^(dict|mapping|record)\b/, name: /dict|map|table/i, values: [{ a: 1, b: 2 }, { pear: 5 }, { a: 3, c: 3, d: 0 }, {}] },
  { type: /^bool/, name: /^(is|has)|flag/i, values: [true, false, false] },
];
const TYPED_LINES = [
  ["3", "12", "7", "1", "0"],
  ["8", "2", "5", "0"],
  ["1", "40", "0"],
  ["Ann", "4", "2", "0"],
  ["level", "a"],
];
const ENDINGS = ["", "q", "quit", "n", "done"];
const CALLS = 8;
const MOST_CASES = 6;
const MOST_COMBINATIONS = 60;
const OPTIONS = { steps: 1_000_000, wantReturned: true, wantAfter: true, wantPrinted: true };

/** By the parts' ids. What no call was found for is under the first part's `covers`. */
export function guessParts(trials: Trials): Record<string, GuessedPart> {
  const callables = trials.language.callables(trials.starter);
  const outer = callables.filter(({ kind }) => kind === "function" || kind === "class");
  const parts: Record<string, GuessedPart> = {};
  for (const callable of outer) {
    const members = callables.filter(({ name, kind }) => kind === "member" && ownerOf(name) === callable.name);
    const guessed = callable.kind === "class" ? classCheck(trials, callable, members) : functionCheck(trials, callable);
    if (guessed) parts[callable.name] = { checks: { guessed } };
  }
  const [first] = Object.values(parts);
  const unchecked = callables.filter(({ name, kind }) => kind !== "class" && !Object.hasOwn(parts, ownerOf(name)));
  const rest = [...new Set(unchecked.map(({ name }) => ownerOf(name)))];
  const guessed = programCheck(trials);
  if (guessed) parts.program = { program: true, checks: { guessed } };
  else if (first && rest.length > 0) first.covers = rest;
  return parts;
}

type Check = GuessedPart["checks"]["guessed"];

/** What a call comes to, if it does not crash, and does not depend on chance. */
function answerTo({ loaded }: Trials, name: string, call: Call): Execution | undefined {
  const first = loaded.call(name, call, { ...OPTIONS, seed: 1 });
  if (first.crash || first.exit || first.printedCut || first.lacks.length > 0) return undefined;
  const shown = ({ returned, after, printed }: Execution): string => JSON.stringify([returned, after, printed]);
  const isSettled = shown(first) === shown(loaded.call(name, call, { ...OPTIONS, seed: 2 }));
  return isSettled && !shown(first).includes('"$":"other"') ? first : undefined;
}

/** For each likely choice of kinds, the arguments of some calls. */
function argumentsFor({ language, starter }: Trials, { name, parameters }: Callable): Value[][][] {
  const kindsOf = (parameter: Parameter, index: number): Value[][] => {
    const typed = KINDS.filter(({ type }) => type.test(parameter.type.toLowerCase()));
    if (typed.length > 0) return typed.map(({ values }) => values);
    const probes = KINDS.map(({ values: [value] }) => ({ name, index, value }));
    const refused = parameter.type ? language.mistyped(starter, probes) : [];
    const isHinted = (kind: (typeof KINDS)[number]): number => Number(kind.name.test(parameter.name));
    const allowed = KINDS.filter((_, at) => !refused.includes(at));
    // Untyped code often gives some answer for a kind that it was never meant for.
    return (allowed.some(isHinted) ? allowed.filter(isHinted) : allowed).map(({ values }) => values);
  };
  const choices = parameters
    .filter(({ optional }) => !optional)
    .map(kindsOf)
    .reduce<Value[][][]>(
      (before, kinds) => before.flatMap((chosen) => kinds.map((kind) => [...chosen, kind])).slice(0, MOST_COMBINATIONS),
      [[]],
    );
  return choices.map((kinds) =>
    Array.from({ length: CALLS }, (_, call) => kinds.map((values, at) => values[(call + 3 * at) % values.length])),
  );
}

function functionCheck(trials: Trials, callable: Callable): Check | undefined {
  for (const calls of argumentsFor(trials, callable)) {
    const answered = calls.flatMap((args) => {
      const given = Object.fromEntries(args.map((value, at) => [callable.parameters[at].name, value]));
      const seen = answerTo(trials, callable.name, { given });
      return seen ? { given, seen, changes: JSON.stringify(seen.after) !== JSON.stringify(args) } : [];
    });
    const varies = (key: "returned" | "printed"): boolean => differing(answered, ({ seen }) => seen[key]).length > 1;
    const prints = answered.some(({ seen }) => seen.printed !== "");
    const changes = answered.some((each) => each.changes);
    const aspect = varies("returned") ? "returns" : changes ? "after" : prints ? "prints" : undefined;
    if (!aspect || answered.length < CALLS / 2) continue;
    const key = ({ returns: "returned", after: "after", prints: "printed" } as const)[aspect];
    const cases = differing(answered, ({ seen }) => seen[key]).map(({ given }) => ({ given }));
    return { title: "does as the solution does", expect: [aspect], cases };
  }
  return undefined;
}

/** Each script makes an object, and calls all its methods twice over. */
function classCheck(trials: Trials, made: Callable, members: Callable[]): Check | undefined {
  const { entry } = trials;
  const written = (args: Value[]): string => `(${args.map((value) => entry.notation.show(value)).join(", ")})`;
  const [opening, end] = entry.id === "python" ? ["it =", ""] : ["const it = new", ";"];
  const methods = members.filter(({ name }) => !/\.(constructor$|__)/.test(name));
  const choices = new Map([made, ...methods].map((each) => [each, argumentsFor(trials, each)]));
  const scripts = Array.from({ length: MOST_CASES }, (_, round) => {
    const scriptOf = (args: Value[], uses: string[]): string =>
      `${opening} ${made.name}${written(args)}${end}\n[${uses.join(", ")}]`;
    const answer = (args: Value[], uses: string[]): Execution | undefined =>
      answerTo(trials, made.name, { given: {}, script: scriptOf(args, uses) });
    const args = choices.get(made)!.find((calls) => answer(calls[round], []))?.[round];
    if (!args) return [];
    const uses: string[] = [];
    for (const [at, method] of [...methods, ...methods].entries()) {
      const calls = choices.get(method)!.map((each) => written(each[(round + at) % CALLS]));
      const tried = [...calls, ...(method.parameters.length === 0 ? [""] : [])];
      const use = tried
        .map((call) => `it.${shortName(method.name)}${call}`)
        .find((each) => answer(args, [...uses, each]));
      if (use) uses.push(use);
    }
    return { script: scriptOf(args, uses), returned: answer(args, uses)!.returned };
  }).flat();
  const cases = differing(scripts, ({ returned }) => returned).map(({ script }) => ({ script }));
  return cases.length > 1 ? { title: "does as the solution does", cases } : undefined;
}

function programCheck(trials: Trials): Check | undefined {
  const typed = ENDINGS.flatMap((ending) =>
    TYPED_LINES.map((lines) => [...lines, ...Array<string>(CALLS).fill(ending)]),
  );
  const runs = typed.flatMap((lines) => {
    const seen = answerTo(trials, "", { given: {}, program: true, stdin: lines });
    const read = seen?.dialogue?.filter(({ kind }) => kind === "typed").length;
    return seen?.printed ? { stdin: lines.slice(0, read), printed: seen.printed } : [];
  });
  const cases = differing(runs, ({ printed }) => printed).map(({ stdin }) => ({ stdin }));
  return cases.length > 0 ? { title: "prints what the solution prints", ignore: ["prompts"], cases } : undefined;
}

/** The first of each answer. */
function differing<T>(items: T[], answerOf: (item: T) => unknown): T[] {
  const answers = items.map((item) => JSON.stringify(answerOf(item)));
  return items.filter((_, at) => answers.indexOf(answers[at]) === at).slice(0, MOST_CASES);
}
