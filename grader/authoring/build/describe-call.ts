import type { Call } from "../../core/model/suite.ts";
import { excerpt } from "../fixtures/problems.ts";

/** A case in a message. */
export function describeCall({ program, given, script, stdin, args, files }: Call): string {
  if (!program) return excerpt(script ?? given);
  const inputs = Object.entries({ stdin, args, files }).filter(([, value]) => value);
  return inputs.length > 0 ? excerpt(Object.fromEntries(inputs)) : "no input";
}
