import type { Call } from "../../../core/model/suite.ts";
import type { Notation } from "../../../core/ports.ts";
import { revive } from "../../../core/values/revive.ts";
import { isContainer } from "../../../core/values/value.ts";
import { explainError } from "./errors.ts";
import { kindOf, literal, show, withKind } from "./values.ts";

export const notation: Notation = {
  name: "python",
  lineComment: "#",
  isComment: (line) => /^\s*#/.test(line),
  caseCode,
  runner: "python",
  show,
  kindOf,
  withKind,
  member: (path, key, most) => `${path}[${show(key, most)}]`,
  nothing: null,
  explainNothing: (expected) => [
    "A function gives None when it ends without reaching a return that has a value. Printing a value does not return it.",
    ...(expected === false ? ["An if takes None for False, but the answer must be False itself."] : []),
  ],
  explainError,
  // A test's own message follows " : ", and what tells a subtest from the others comes last.
  isStockMessage: (message) => /^(assert |.* != )/.test(message) && !/ : | \(\w+=.*\)$|[^=+,:-] \[.*\]$/.test(message),
  errorsGoByClass: true,
  words: { array: "list", property: "key", throw: "raise", threw: "raised" },
};

/** A call's plain arguments stand in the call, and all else has a variable. */
function caseCode(called: string, { given, script, repeat = 1 }: Call): string {
  const lines: string[] = [];
  const args = Object.entries(given).map(([name, stored]) => {
    const value = revive(stored);
    if (script === undefined && !isContainer(value)) return literal(value);
    lines.push(`${name} = ${literal(value)}`);
    return name;
  });
  if (repeat > 1) lines.push(`# The check runs this ${repeat} times, as the answer can vary.`);
  return [...lines, script?.trimEnd() ?? `${called}(${args.join(", ")})`].join("\n");
}
