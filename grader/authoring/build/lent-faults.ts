// A fault is known by its answers, so one that is written in another language can diagnose this one too.
import { isError } from "../../core/checks/compare.ts";
import type { Case, Part } from "../../core/model/suite.ts";
import type { Loaded } from "../../core/ports.ts";
import type { Terms } from "../../core/values/terms.ts";
import type { Value } from "../../core/values/value.ts";
import { languageOf } from "../../languages/languages.ts";
import type { Fault } from "../fixtures/edition.ts";
import type { Wordings } from "../fixtures/wordings.ts";

/** Whether the fault's language has each script of the part's visible cases. */
export function canRun(fault: Fault, { checks }: Part, wordings: Wordings): boolean {
  // A test file is written in the suite's language alone.
  if (checks.some(({ cases }) => cases.some(({ test }) => test))) return false;
  const scripts = checks.flatMap(({ cases }) => cases.flatMap(({ script }) => script ?? []));
  return scripts.every((script) => wordings.translate(script, languageOf(fault.file).id) !== undefined);
}

/** The fault as it would behave in the suite's language, whose `terms` these are. */
export function translated(fault: Fault, loaded: Loaded, terms: Terms, wordings: Wordings): Loaded {
  const { id } = languageOf(fault.file);
  const call: Loaded["call"] = (name, testCase, options) => {
    const { expect, script, repeat } = testCase as Case;
    const own = { ...testCase, script: script && wordings.translate(script, id) };
    const seen = loaded.call(name, own, options);

    const asReturned = (value: Value): Value =>
      value === null && !expect.returns?.includes(null) ? terms.nothing : terms.adopt(value);
    if (seen.returned !== undefined) seen.returned = (repeat ? terms.adopt : asReturned)(seen.returned);
    seen.after &&= seen.after.map(terms.adopt);
    const throws = expect.throws && wordings.translate(expect.throws, id);
    if (seen.crash?.kind === "threw" && throws !== undefined && isError(seen.crash, throws)) {
      seen.crash = { ...seen.crash, error: expect.throws!, classes: undefined };
    }
    return seen;
  };
  return { ...loaded, call };
}
