import { describeCrash, STAFF_STEPS } from "../../core/model/execution.ts";
import type { Loaded, Runtime } from "../../core/ports.ts";
import { decode } from "../../core/values/decode.ts";
import { encode } from "../../core/values/encode.ts";
import type { Call, Case } from "../../core/model/suite.ts";
import { type Value, isContainer } from "../../core/values/value.ts";
import type { CoursePlace } from "../../core/model/verification.ts";
import { mentions } from "../../core/checks/compare.ts";
import { equal } from "../../core/values/equal.ts";
import type { Code } from "../fixtures/code.ts";
import type { Target } from "./coverage.ts";
import { excerpt, suggest, fail } from "../fixtures/problems.ts";
import type { CheckPlan } from "../fixtures/read-plan.ts";
import type { Aspect, WrittenCase } from "../fixtures/schema.ts";

const mapValues = <A, B>(object: Record<string, A>, convert: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value)]));

/** Runs the generators and the reference, to make calls and to say what they should give. Throws a FixtureError. */
export class Oracle {
  readonly generators: Loaded;

  constructor(
    runtime: Runtime,
    private readonly code: Code,
    private readonly reference: Loaded,
  ) {
    this.generators = runtime.loadFixture(code.generators.program);
  }

  /** A call from arguments by name, as the YAML or a generator gives them. */
  callFrom(
    { callable }: Target,
    check: CheckPlan,
    args: Record<string, unknown>,
    script: unknown,
    at: CoursePlace,
  ): Call {
    const given = mapValues(args, encode);
    const repeat = check.judge ? { repeat: check.repeat } : {};
    if ((script ??= check.script) !== undefined) return { given, script: String(script).trim(), ...repeat };
    if (callable.kind === "member") fail(at, `${callable.name} is a method, so its cases need a script. Add one.`);

    const names = callable.parameters.map(({ name }) => name);
    const unknown = Object.keys(given).find((name) => !names.includes(name));
    if (unknown) fail(at, `${callable.name} has no parameter "${unknown}". ${suggest(unknown, names)}`);
    const missing = callable.parameters.find(({ name, optional }) => !optional && !(name in given));
    if (missing) fail(at, `${callable.name} needs "${missing.name}". Add it to the arguments that are given.`);
    const passed = names.slice(0, names.findLastIndex((name) => name in given) + 1);
    return { given: Object.fromEntries(passed.map((name) => [name, encode(args[name])])), ...repeat };
  }

  /** One call from a generator. */
  draw(target: Target, check: CheckPlan, generator: string, index: number, seed: number, at: CoursePlace): Call {
    const drawn = decode(this.run(generator, { index }, at, seed));
    if (typeof drawn !== "object" || drawn === null || Array.isArray(drawn)) {
      fail(at, `${generator} returned ${excerpt(drawn)}. It must return an object with the arguments by name.`);
    }
    const { script, ...args } = drawn as Record<string, unknown>;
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
    if (check.expect === "nothing-returned") return { returns: [encode(undefined)] };
    if (check.expect === "unchanged") return { after: changeable(call, Object.values(call.given)) };

    const wanted = { wantReturned: true, wantAfter: true, wantPrinted: true };
    const seen = this.reference.call(target.callable.name, call, { steps: STAFF_STEPS, seed: 0, ...wanted });
    const { crash } = seen;
    if (crash) {
      const throws = writtenCases(check).map(textToThrow);
      const match = throws.find((text) => text !== undefined && crash.kind === "threw" && mentions(crash.error, text));
      if (match !== undefined) return { throws: match };
      const where = crash.line ? ` (${this.code.reference.file}:${crash.line})` : "";
      fail(
        at,
        `The reference ${describeCrash(crash)}${where} on ${excerpt(call.script ?? call.given)}. Mend it or the case. If it should throw, write a case with "throws" in this check.`,
      );
    }
    const aspects = aspectsOf(check);
    return {
      ...(aspects.includes("returns") && { returns: this.answers(check, call) ?? [seen.returned ?? null] }),
      ...(aspects.includes("after") && { after: changeable(call, seen.after!) }),
      ...(aspects.includes("prints") && { prints: seen.printed }),
    };
  }

  private fromWritten(check: CheckPlan, call: Call, written: WrittenCase, at: CoursePlace): Case["expect"] {
    const { oneOf, after, prints } = written;
    const throws = textToThrow(written);
    const own = oneOf ?? ("returns" in written ? [written.returns] : undefined);
    if (own && throws !== undefined) fail(at, "A call cannot both return and throw. Keep one of the two.");
    if (oneOf && "returns" in written) fail(at, 'This case has both "returns" and "oneOf". Keep one of the two.');
    const names = Object.keys(call.given);
    const unknown = Object.keys(after ?? {}).find((name) => !names.includes(name));
    if (unknown) fail(at, `"after" names "${unknown}", which is not given. ${suggest(unknown, names)}`);

    const all = own && !check.judge ? this.answers(check, call) : undefined;
    const stray = all && own!.findIndex((answer) => !all.some((listed) => equal(answer, decode(listed), check)));
    if (all && stray !== -1) {
      fail(
        at,
        `${excerpt(own![stray!])} is not among the answers from ${check.answers}: ${excerpt(all)}. Mend one of them.`,
      );
    }
    return {
      ...(own && { returns: all ?? own.map(encode) }),
      ...(after && { after: mapValues(after, encode) }),
      ...(throws !== undefined && { throws }),
      ...(prints !== undefined && { prints: String(prints) }),
    };
  }

  private answers(check: CheckPlan, { given }: Call): Value[] | undefined {
    if (!check.answers) return undefined;
    const list = decode(this.run(check.answers, given, check.at("answers")));
    if (Array.isArray(list) && (list.length > 0 || check.judge)) return list.map(encode);
    fail(
      check.at("answers"),
      `${check.answers} returned ${excerpt(list)} for ${excerpt(given)}. It must list the answers.`,
    );
  }

  private run(name: string, given: Call["given"], at: CoursePlace, seed = 0): Value {
    const { file, program } = this.code.generators;
    const known = program.flatMap(({ names }) => names);
    if (!known.includes(name)) fail(at, `${file} has no function "${name}". ${suggest(name, known)}`);
    const { returned = null, crash } = this.generators.call(
      name,
      { given },
      { steps: STAFF_STEPS, seed, wantReturned: true },
    );
    if (!crash) return returned;
    fail({ file, line: crash.line }, `${name} ${describeCrash(crash)}, when ${at.file}:${at.line} used it. Mend it.`);
  }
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
