import type { Program } from "./program.ts";
import type { Broken, Hint } from "./result.ts";
import type { RuleId } from "./rules.ts";

/** A broken style rule, before it has a cost. */
export interface Finding {
  rule: RuleId;
  line: number;
  message: string;
}

/** A function or a class member. A member is named `Class.member`, and a constructor `Class.constructor`. */
export interface Declared {
  from: number;
  to: number;
  /** The other functions, classes and members of this file that it names, directly or through a constant. */
  calls: string[];
  /** It is a required function whose body is still the starter's. */
  stub: boolean;
}

/** A hint, before it is known how the function fails. */
export interface Suspect extends Hint {
  /** The one way of failing that it can explain. */
  only?: "undefined-for-false";
}

/** All that can be told about a student's file without running it. */
export interface Analysis {
  program: Program;
  /** The declarations and statements that do not compile. They are not in `program`. */
  broken: Broken[];
  /** What those use that Node has and the sandbox lacks. */
  lacks?: string[];
  /** Every top-level function, class and class member, the broken ones too. */
  declared: Map<string, Declared>;
  /** The required functions that cannot be called (missing, misspelt, broken, too many parameters), each with why. */
  unusable: Map<string, string>;
  findings: Finding[];
  /** For each required function, what to suspect if it fails. */
  hints?: Map<string, Suspect[]>;
  /** The comments at the top of the file, where a student asks for the bonus. */
  header: string;
}

/** These functions, and all that they call, directly or not. */
export function reachedFrom(names: string[], declared: Analysis["declared"]): Set<string> {
  const reached = new Set(names);
  for (const name of reached) for (const called of declared.get(name)?.calls ?? []) reached.add(called);
  return reached;
}

/** The top-level name behind a function or a `Class.member`. */
export function ownerOf(name: string): string {
  return name.split(".")[0];
}
