import { describeCrash, STAFF_STEPS } from "../../core/model/execution.ts";
import type { Loaded } from "../../core/ports.ts";
import { contentsOf, revive, store } from "../../core/values/revive.ts";
import { tagOf } from "../../core/values/tags.ts";
import { lenient, type Terms } from "../../core/values/terms.ts";
import { namesOf } from "../../core/model/names-of.ts";
import type { Call, Case } from "../../core/model/suite.ts";
import { isContainer, type Value } from "../../core/values/value.ts";
import type { CoursePlace } from "../../core/model/verification.ts";
import { isError } from "../../core/checks/compare.ts";
import { equal } from "../../core/values/equal.ts";
import type { Wordings } from "../fixtures/wordings.ts";
import type { Code, CompiledFile } from "../fixtures/code.ts";
import type { Target } from "./coverage.ts";
import { excerpt, suggest, fail } from "../fixtures/problems.ts";
import type { CheckPlan } from "../fixtures/read-plan.ts";
import type { Aspect, WrittenCase } from "../fixtures/schema.ts";

const mapValues = <A, B>(object: Record<string, A>, convert: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value)]));

/** Runs the generators and the reference, to make calls and to say what they should give. Throws a FixtureError. */
export class Oracle {
  private readonly terms: Terms;

  constructor(
    private readonly generators: (CompiledFile & { loaded: Loaded })[],
    private readonly code: Code,
    private readonly reference: Loaded,
    private readonly wordings: Wordings,
  ) {
    this.terms = code.entry.terms;
  }

  /** The call of a case in assignment.yaml. */
  written(target: Target, check: CheckPlan, { given, script }: WrittenCase, at: CoursePlace): Call {
    return this.callFrom(target, check, mapValues(given, store), script, at);
  }

  /** A call from arguments by name. */
  private callFrom(
    { callable }: Target,
    check: CheckPlan,
    args: Call["given"],
    script: unknown,
    at: CoursePlace,
  ): Call {
    const given = mapValues(args, this.terms.adopt);
    const repeat = check.judge ? { repeat: check.repeat } : {};
    if ((script ??= check.script) !== undefined) return { given, script: String(script).trim(), ...repeat };
    if (callable.kind === "member") fail(at, `${callable.name} is a method, so its cases need a script. Add one.`);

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
  draw(target: Target, check: CheckPlan, generator: string, index: number, seed: number, at: CoursePlace): Call {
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
    return this.callFrom(target, check, args, script, at);
  }

  /** Whether the handout allows this call. */
  allows({ plan }: Target, { given, script }: Call): boolean {
    return !plan.allows || script !== undefined || this.run(plan.allows, given, plan.at("allows")) === true;
  }

  /** What a call should give: what was written for it, or else what its check looks at. */
  expectation(target: Target, check: CheckPlan, call: Call, at: CoursePlace, written?: WrittenCase): Case["expect"] {
    if (written && hasAnswer(written)) return this.fromWritten(check, call, written, at);
    if (check.judge) return { judge: { name: check.judge, data: this.answers(check, call) ?? [] } };
    if (check.expect === "nothing-returned") return { returns: [this.terms.nothing] };
    if (check.expect === "unchanged")
      return { after: changeable(call, Object.values(call.given).map(this.terms.asAnswer)) };

    const wanted = { wantReturned: true, wantAfter: true, wantPrinted: true };
    const seen = this.reference.call(target.callable.name, call, { steps: STAFF_STEPS, seed: 0, ...wanted });
    const { crash } = seen;
    if (crash) {
      const throws = writtenCases(check).map(textToThrow);
      const match = throws.find((text) => text !== undefined && crash.kind === "threw" && isError(crash, text));
      if (match !== undefined) return { throws: match };
      const where = crash.line ? ` (${this.code.reference.file}:${crash.line})` : "";
      fail(
        at,
        `The reference ${describeCrash(crash)}${where} on ${excerpt(call.script ?? call.given)}. Mend it or the case. If it should throw, write a case with "throws" in this check.`,
      );
    }
    const aspects = aspectsOf(check);
    // Any other range, say, would pass for it.
    const opaque = this.terms.exact && aspects.includes("returns") && !check.answers && opaqueIn(seen.returned ?? null);
    if (opaque) {
      const mend = "Have it return plain data, or give the check a script that makes a list or a string of the answer.";
      fail(at, `The reference's answer holds ${opaque}, which cannot be compared. ${mend}`);
    }
    return {
      ...(aspects.includes("returns") && { returns: this.accepted(check, call) ?? [lenient(seen.returned ?? null)] }),
      ...(aspects.includes("after") && { after: changeable(call, seen.after!.map(lenient)) }),
      ...(aspects.includes("prints") && { prints: seen.printed }),
    };
  }

  private fromWritten(check: CheckPlan, call: Call, written: WrittenCase, at: CoursePlace): Case["expect"] {
    const { oneOf, after, prints } = written;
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
      ...(prints !== undefined && { prints: String(prints) }),
    };
  }

  private accepted(check: CheckPlan, call: Call): Value[] | undefined {
    return this.answers(check, call)?.map((answer) => this.terms.asAnswer(lenient(answer)));
  }

  private answers(check: CheckPlan, { given }: Call): Value[] | undefined {
    if (!check.answers) return undefined;
    const list = this.run(check.answers, given, check.at("answers"));
    const answers = Array.isArray(revive(list)) && Object.values(contentsOf(list));
    if (answers && (answers.length > 0 || check.judge)) return answers.map(this.terms.adopt);
    fail(
      check.at("answers"),
      `${check.answers} returned ${excerpt(list)} for ${excerpt(given)}. It must list the answers.`,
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

function opaqueIn(value: Value): string | undefined {
  const tagged = tagOf(value);
  if (tagged?.$ === "other") return tagged.text;
  return isContainer(value) ? Object.values(value).map(opaqueIn).find(Boolean) : undefined;
}

export function hasAnswer(written: object): boolean {
  return ["returns", "oneOf", "after", "throws", "prints"].some((key) => key in written);
}

const writtenCases = (check: CheckPlan): WrittenCase[] => check.cases.filter((each) => "given" in each);

const textToThrow = ({ throws }: WrittenCase): string | undefined => (throws === true ? "" : throws);

function aspectsOf(check: CheckPlan): Aspect[] {
  if (check.expect) return [check.expect].flat() as Aspect[];
  const keys = writtenCases(check).flatMap((each) =>
    Object.keys(each).map((key) => (key === "oneOf" ? "returns" : key)),
  );
  const aspects = (["returns", "after", "prints"] as const).filter((aspect) => keys.includes(aspect));
  return aspects.length > 0 ? aspects : ["returns"];
}

/** The arguments that a function could change, by name. */
function changeable({ given }: Call, values: Value[]): Record<string, Value> {
  const entries = Object.keys(given).map((name, index) => [name, values[index]] as const);
  return Object.fromEntries(entries.filter(([, value]) => isContainer(value)));
}
