import { decode } from "../../../core/values/decode.ts";
import type { Call } from "../../../core/model/suite.ts";
import { isContainer } from "../../../core/values/value.ts";
import type { Notation } from "../../../core/ports.ts";
import { explainError } from "./errors.ts";
import { kindOf, literal, member, show, withKind } from "./values.ts";

export const notation: Notation = {
  name: "ts",
  lineComment: "//",
  isComment: (line) => /^\s*(\/\/|\/\*|\*(\s|\/|$))/.test(line),
  caseCode,
  runner: "node",
  show,
  kindOf,
  withKind,
  member,
  nothing: undefined,
  explainNothing: (expected) => [
    "A function gives undefined when it ends without returning a value, or returns something that is not there.",
    ...(expected === false ? ["An if takes undefined for false, but the answer must be false itself."] : []),
  ],
  explainError,
  isStockMessage: (message) => /^(expected .* to .*(be|equal) |Expected values to be )/.test(message),
  words: { array: "array", property: "property", throw: "throw", threw: "threw" },
};

/** A call's plain arguments stand in the call, and all else is a constant. */
function caseCode(called: string, call: Call): string {
  const given = Object.entries(call.given).map(([name, value]) => ({ name, value: decode(value) }));
  const isNamed = ({ value }: { value: unknown }): boolean => call.script !== undefined || isContainer(value);
  const constants = given.filter(isNamed).map(({ name, value }) => `const ${name} = ${literal(value)};`);
  const args = given.map((each) => (isNamed(each) ? each.name : literal(each.value)));
  const { repeat = 1 } = call;
  const note = repeat > 1 ? [`// The check runs this ${repeat} times, as the answer can vary.`] : [];
  return [...constants, ...note, call.script?.trimEnd() ?? `${called}(${args.join(", ")});`].join("\n");
}
