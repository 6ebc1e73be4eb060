import { describeCrash, type Execution, STAFF_STEPS } from "../../core/model/execution.ts";
import type { LoadedFixture } from "../../core/ports.ts";
import { contentsOf, revive, store } from "../../core/values/revive.ts";
import { tagOf } from "../../core/values/tags.ts";
import { lenient, type Terms } from "../../core/values/terms.ts";
import { cached } from "../../core/model/cached.ts";
import { namesOf } from "../../core/model/names-of.ts";
import type { Call, Case } from "../../core/model/suite.ts";
import { isContainer, type Value } from "../../core/values/value.ts";
import type { CoursePlace } from "../../core/model/verification.ts";
import { isError } from "../../core/checks/compare.ts";
import { equal } from "../../core/values/equal.ts";
import type { Wordings } from "../fixtures/wordings.ts";
import { INPUT_KEYS, type Inputs, inputsOf, mapValues } from "../fixtures/case-texts.ts";
import type { Code } from "../fixtures/code.ts";
import { type CompiledFile, placeIn } from "../fixtures/edition.ts";
import { FunctionCode } from "../fixtures/yaml-values.ts";
import { aspectsOf, hasAnswer, ignoredBy, textsOf, withoutPrompts, writtenCases } from "./aspects.ts";
import { describeCall } from "./describe-call.ts";
import type { CoveredPart } from "./coverage.ts";
import { excerpt, suggest, fail } from "../fixtures/problems.ts";
import type { CheckPlan, WrittenCase } from "../fixtures/read-plan.ts";
import { inputsSchema } from "../fixtures/schema.ts";

const FUNCTIONS_ONLY = ["returns", "oneOf", "after", "throws", "unchanged", "nothing-returned"];

/** Runs the generators and the reference, to make calls and to say what they should give. Throws a FixtureError. */
export class Oracle {
  private readonly terms: Terms;
  /** In each check, the reference's first answer to each piece of code, which tells what kind of thing it gives. */
  private readonly firstAnswersIn = cached<CheckPlan, Map<string, Value | undefined>>(() => new Map());

  constructor(
    private readonly generators: (CompiledFile & { loaded: LoadedFixture })[],
    private readonly code: Code,
    private readonly reference: LoadedFixture,
    private readonly wordings: Wordings,
  ) {
    this.terms = code.entry.terms;
  }

  /** The call of a case in assignment.yaml. */
  written(target: CoveredPart, check: CheckPlan, written: WrittenCase, at: CoursePlace): Call {
    const { given, script, stdin, args, files } = written;
    const inputs = { ...(stdin && { stdin }), ...(args && { args }), ...(files && { files }) };
    const code = Object.entries(given).flatMap(([name, value]) => {
      if (!(value instanceof FunctionCode)) return [];
      const own = this.wordings.choose(value.code) ?? fail(at, `"${name}" is not given for ${this.code.entry.title}.`);
      return [[name, String(own).trim()] as const];
    });
    const values = mapValues(given, (value) => (value instanceof FunctionCode ? null : store(value)));
    const call = { ...this.callFrom(target, check, values, script, at), ...inputs };
    if (code.length === 0) return call;
    if (call.script !== undefined) fail(at, "A script can hold a function itself. Write it there, with no !function.");
    // Both languages write a call in this way.
    const texts = new Map(code);
    const passed = Object.keys(call.given).map((name) => texts.get(name) ?? name);
    const data = Object.entries(call.given).filter(([name]) => !texts.has(name));
    return { ...call, given: Object.fromEntries(data), script: `${target.callable.name}(${passed.join(", ")})` };
  }

  /** A call from arguments by name. */
  private callFrom(
    { callable, plan }: CoveredPart,
    check: CheckPlan,
    args: Call["given"],
    script: unknown,
    at: CoursePlace,
  ): Call {
    if (plan.program) {
      const stray =
        (script ?? check.script) !== undefined ? "a script" : Object.keys(args).map((name) => `"${name}"`)[0];
      if (stray) fail(at, `A program cannot be given ${stray}. It takes "stdin", "args" and "files".`);
      return { given: {}, program: true };
    }
    const given = mapValues(args, this.terms.adopt);
    const repeat = check.judge ? { repeat: check.repeat } : {};
    if ((script ??= check.script) !== undefined) return { given, script: String(script).trim(), ...repeat };
    if (callable.kind !== "function" || !callable.name) {
      const what = callable.kind === "member" ? "a method" : callable.name ? `a ${callable.kind}` : "no one function";
      fail(at, `${callable.name || plan.id} is ${what}, so its cases need a script. Add one.`);
    }

    const names = callable.parameters.map(({ name }) => name);
    const unknown = Object.keys(given).find((name) => !names.includes(name));
    if (unknown) fail(at, `${callable.name} has no parameter "${unknown}". ${suggest(unknown, names)}`);
    const missing = callable.parameters.find(({ name, optional }) => !optional && !(name in given));
    if (missing) fail(at, `${callable.name} needs "${missing.name}". Add it to the arguments that are given.`);
    const passed = names.slice(0, names.findLastIndex((name) => name in given) + 1);
    // Where nothing is None, a parameter that is given it does not take its default.
    const skipped = this.terms.nothing === null && passed.find((name) => !(name in given));
    if (skipped) fail(at, `"${passed.at(-1)}" is given, so "${skipped}", which comes before it, must be given too.`);
    const inOrder = passed.map((name) => [name, name in given ? given[name] : this.terms.nothing]);
    return { given: Object.fromEntries(inOrder), ...repeat };
  }

  /** One call from a generator. */
  draw(target: CoveredPart, check: CheckPlan, generator: string, index: number, seed: number, at: CoursePlace): Call {
    const returned = this.run(generator, { index }, at, seed);
    const drawn = revive(returned);
    if (!isContainer(drawn) || Symbol.iterator in drawn) {
      fail(
        at,
        `${generator} returned ${excerpt(returned)}. It must return an object or a dict with the arguments by name.`,
      );
    }
    const args = contentsOf(returned);
    delete args.script;
    const script = this.wordings.choose(drawn.script ?? undefined);
    if (drawn.script && script === undefined) fail(at, `${generator} gives no script for ${this.code.entry.title}.`);
    const isParameter = (key: string): boolean =>
      (script ?? check.script) !== undefined || target.callable.parameters.some(({ name }) => name === key);
    const keys = INPUT_KEYS.filter((key) => key in args && !isParameter(key));
    for (const key of keys) delete args[key];
    const inputs = inputsSchema.safeParse(Object.fromEntries(keys.map((key) => [key, drawn[key]])));
    if (!inputs.success)
      fail(at, `${generator} gives "${String(inputs.error.issues[0].path[0])}" in a form that a case cannot have.`);
    const noFile = (): never => fail(at, `${generator} must give a file's text itself, with no "from".`);
    const typed: Inputs = inputsOf(inputs.data, () => at, noFile);
    return { ...this.callFrom(target, check, args, script, at), ...typed };
  }

  /** Whether the handout allows this call. */
  allows({ plan }: CoveredPart, call: Call): boolean {
    return (
      !plan.allows || call.script !== undefined || this.run(plan.allows, argumentsOf(call), plan.at("allows")) === true
    );
  }

  /** Where the reference answers with a generator or the like, the call becomes a script that lists the items. */
  listed({ callable: { name } }: CoveredPart, check: CheckPlan, call: Call): Call {
    const firstAnswers = this.firstAnswersIn(check);
    const code = call.script ?? `${name}(${Object.keys(call.given).join(", ")})`;
    const isOneCall = code.startsWith(`${name}(`) && /^[^\n;#]*\)$/.test(code);
    if (!this.terms.listing || call.program || !isOneCall) return call;
    if (firstAnswers.get(code) === undefined) {
      const once = { ...call, repeat: undefined };
      const { returned, crash } = this.reference.call(name, once, { steps: STAFF_STEPS, seed: 0, wantReturned: true });
      if (!crash) firstAnswers.set(code, returned);
    }
    const script = this.terms.listing(firstAnswers.get(code) ?? null)?.(code, Object.keys(call.given));
    return script ? { ...call, script } : call;
  }

  /** What a call should give: what was written for it, or else what its check looks at. */
  expectation(
    target: CoveredPart,
    check: CheckPlan,
    call: Call,
    at: CoursePlace,
    written?: WrittenCase,
  ): Case["expect"] {
    const keys = [...Object.keys(written ?? {}), ...[check.expect ?? []].flat()];
    const stray = keys.find((key) => (call.program ? FUNCTIONS_ONLY : ["exit"]).includes(key));
    if (stray && call.program) fail(at, `A program has no "${stray}". Look at "prints", "stderr", "writes" or "exit".`);
    if (stray) fail(at, 'Only a program has an exit status. Add "program: true" to the part, or remove "exit".');
    const exit = call.program && { exit: 0 };
    if (written && hasAnswer(written)) return { ...exit, ...this.fromWritten(target, check, call, written, at) };
    if (check.judge) return { ...exit, judge: { name: check.judge, data: this.answers(check, call) ?? [] } };
    if (check.expect === "nothing-returned") return { returns: [this.terms.nothing] };
    if (check.expect === "unchanged")
      return { after: changeable(call, Object.values(call.given).map(this.terms.asAnswer)) };

    const seen = this.observe(target, check, call);
    const { crash } = seen;
    if (crash) {
      const throws = writtenCases(check).map(textToThrow);
      const match = throws.find((text) => text !== undefined && crash.kind === "threw" && isError(crash, text));
      if (match !== undefined) return { throws: match };
      const where = crash.line ? ` (${placeIn(this.code.reference, crash).file}:${crash.line})` : "";
      const orElse = call.program ? "" : ' If it should throw, write a case with "throws" in this check.';
      fail(at, `The reference ${describeCrash(crash)}${where} on ${describeCall(call)}. Mend it or the case.${orElse}`);
    }
    const aspects = aspectsOf(check, call);
    // Any other range, say, would pass for it.
    const { returned = null } = seen;
    const looks = aspects.includes("returns") && !check.answers && (this.terms.exact || tagOf(returned)?.$ === "other");
    const opaque = looks && opaqueIn(returned);
    if (opaque) {
      const mend =
        "Have it return plain data, or give the check a script that calls the answer, or makes a list or a string of it.";
      fail(at, `The reference's answer holds ${opaque}, which cannot be compared. ${mend}`);
    }
    return {
      ...(aspects.includes("returns") && { returns: this.accepted(check, call) ?? [lenient(seen.returned ?? null)] }),
      ...(aspects.includes("after") && { after: changeable(call, seen.after!.map(lenient)) }),
      ...textsOf(seen, call, check, { ...this.code.providedFiles, ...call.files }),
    };
  }

  private observe({ callable }: CoveredPart, check: CheckPlan, call: Call): Execution {
    const aspects = aspectsOf(check, call);
    const wanted = { wantReturned: !call.program, wantAfter: !call.program, wantPrinted: true };
    const apart = { wantStderr: aspects.includes("stderr"), wantFiles: aspects.includes("writes") };
    return this.reference.call(callable.name, call, { steps: STAFF_STEPS, seed: 0, ...wanted, ...apart });
  }

  private fromWritten(
    target: CoveredPart,
    check: CheckPlan,
    call: Call,
    written: WrittenCase,
    at: CoursePlace,
  ): Case["expect"] {
    const { oneOf, after, stderr, writes, exit } = written;
    const mayHavePrompts = typeof written.prints === "string" && ignoredBy(check).includes("prompts");
    const prints = mayHavePrompts
      ? withoutPrompts(written.prints as string, this.observe(target, check, call), check)
      : written.prints;
    const throws = textToThrow(written);
    const asAnswer = (value: unknown): Value => this.terms.asAnswer(store(value));
    const own = (oneOf ?? ("returns" in written ? [written.returns] : undefined))?.map(asAnswer);
    if (own && throws !== undefined) fail(at, "A call cannot both return and throw. Keep one of the two.");
    if (oneOf && "returns" in written) fail(at, 'This case has both "returns" and "oneOf". Keep one of the two.');
    const names = Object.keys(call.given);
    const unknown = Object.keys(after ?? {}).find((name) => !names.includes(name));
    if (unknown) fail(at, `"after" names "${unknown}", which is not given. ${suggest(unknown, names)}`);

    const all = own && !check.judge ? this.accepted(check, call) : undefined;
    const stray =
      all && own!.findIndex((answer) => !all.some((listed) => equal(revive(answer), revive(listed), check)));
    if (all && stray !== -1) {
      fail(
        at,
        `${excerpt(own![stray!])} is not among the answers from ${check.answers}: ${excerpt(all)}. Mend one of them.`,
      );
    }
    return {
      ...(own && { returns: all ?? own }),
      ...(after && { after: mapValues(after, asAnswer) }),
      ...(throws !== undefined && { throws }),
      ...(prints !== undefined && { prints }),
      ...(stderr !== undefined && { stderr }),
      ...(writes && { writes }),
      ...(exit !== undefined && { exit }),
    };
  }

  private accepted(check: CheckPlan, call: Call): Value[] | undefined {
    return this.answers(check, call)?.map((answer) => this.terms.asAnswer(lenient(answer)));
  }

  private answers(check: CheckPlan, call: Call): Value[] | undefined {
    if (!check.answers) return undefined;
    const list = this.run(check.answers, argumentsOf(call), check.at("answers"));
    const answers = Array.isArray(revive(list)) && Object.values(contentsOf(list));
    if (answers && (answers.length > 0 || check.judge)) return answers.map(this.terms.adopt);
    fail(
      check.at("answers"),
      `${check.answers} returned ${excerpt(list)} for ${describeCall(call)}. It must list the answers.`,
    );
  }

  private run(name: string, given: Call["given"], at: CoursePlace, seed = 0): Value {
    const source = this.generators.find(({ program }) => namesOf(program).includes(name));
    if (!source) {
      const known = this.generators.flatMap(({ program }) => namesOf(program));
      const { file } = this.generators.find(({ text }) => text !== "") ?? this.generators[0];
      fail(at, `${file} has no function "${name}". ${suggest(name, known)}`);
    }
    const { file, loaded } = source;
    const { returned = null, crash } = loaded.call(name, { given }, { steps: STAFF_STEPS, seed, wantReturned: true });
    if (!crash) return returned;
    fail({ file, line: crash.line }, `${name} ${describeCrash(crash)}, when ${at.file}:${at.line} used it. Mend it.`);
  }
}

/** What fixture code is told of a case. */
function argumentsOf({ program, given, stdin = [], args = [], files = {} }: Call): Call["given"] {
  return program ? { stdin, args, files } : given;
}

function opaqueIn(value: Value): string | undefined {
  const tagged = tagOf(value);
  if (tagged?.$ === "other") return tagged.text;
  return isContainer(value) ? Object.values(value).map(opaqueIn).find(Boolean) : undefined;
}

const textToThrow = ({ throws }: WrittenCase): string | undefined => (throws === true ? "" : throws);

/** The arguments that a function could change, by name. */
function changeable({ given }: Call, values: Value[]): Record<string, Value> {
  const entries = Object.keys(given).map((name, index) => [name, values[index]] as const);
  return Object.fromEntries(entries.filter(([, value]) => isContainer(value)));
}
