import type { Place, Span } from "./place.ts";
import type { Program } from "./program.ts";
import type { Broken, Hint } from "./result.ts";
import type { RuleId } from "./rules.ts";

/** A broken style rule, before it has a cost. */
export interface Finding extends Place {
  rule: RuleId;
  message: string;
}

/** A function or a class member. A member is named `Class.member`, and a constructor `Class.constructor`. */
export interface Declared extends Span {
  /** The other functions, classes and members of this file that it names, directly or through a constant. */
  calls: string[];
  /** It is a required function whose body is still the starter's. */
  stub: boolean;
  /** It is a required function, no stub, whose body names something. So it may be more than one constant answer. */
  computes?: true;
}

/** A hint, before it is known how the function fails. */
export interface Suspect extends Hint {
  /** The one way of failing that it can explain. `none` is None in the place of any answer. */
  only?: "undefined-for-false" | "none-for-false" | "none" | "wrong" | "threw";
}

/** All that can be told about a submission without running it. */
export interface Analysis {
  program: Program;
  /** The declarations and statements that do not compile. They are not in `program`. */
  broken: Broken[];
  /** What those use that the runtime lacks. */
  lacks?: string[];
  /** Where the code, comments aside, has a character that could not be read. */
  unreadable?: Place[];
  /** The file is written in what is not run, such as "Python 2" or "Java", as this line shows. */
  dialect?: Place & { name: string };
  /** Every top-level function, class and class member, the broken ones too. */
  declared: Map<string, Declared>;
  /** The required functions that cannot be called (missing, misspelt, broken, too many parameters), each with why. */
  unusable: Map<string, string>;
  /** A sentence for each required function or class that is written in another file than its own. */
  misplaced?: string[];
  /** Why the files cannot be run as a program, if `brief.program` asks for that and they cannot. */
  notRunnable?: string;
  /** Where each of `brief.restrictions` is broken. With `unsure`, where the code is too indirect to tell. */
  restricted?: (Hint & { part: string; unsure?: boolean })[];
  findings: Finding[];
  /** For each required function, what to suspect if it fails. */
  hints?: Map<string, Suspect[]>;
  /** The comments at the top of the file, where a student asks for the bonus. */
  header: string;
}

export interface Parameter {
  name: string;
  /** As it is written, or empty. */
  type: string;
  optional: boolean;
}

/** Something that a case can call, or a constant that a script or a test can read. */
export interface Callable {
  /** `name`, `Class.member` or `Class.constructor`. */
  name: string;
  kind: "function" | "class" | "member" | "constant";
  /** The name by which other files import it, or its class, if that is not its own. */
  importedAs?: string;
  /** For a class, those of its constructor. */
  parameters: Parameter[];
  line: number;
}

/** What a mutant is `within` that is in no declaration. */
export const IN_NO_DECLARATION = "the program";

/** A file with one small mistake made in it. Its lines are numbered as before. */
export interface Mutant {
  source: string;
  line: number;
  /** The function, `Class.member` or constant that was changed. */
  within: string;
  change: string;
}

/** These functions, and all that they call, directly or not. */
export function reachedFrom(names: string[], declared: Analysis["declared"]): Set<string> {
  const reached = new Set(names);
  for (const name of reached) for (const called of declared.get(name)?.calls ?? []) reached.add(called);
  return reached;
}

/** Whether the function or member of this name does not compile. */
export function isBroken(name: string, { declared, broken }: Analysis): boolean {
  const own = declared.get(name);
  return broken.some(({ file, from }) => file === own?.file && from === own?.from);
}

/** A member's name without its class. */
export function shortName(name: string): string {
  return name.slice(name.indexOf(".") + 1);
}

/** The top-level name behind a function or a `Class.member`. */
export function ownerOf(name: string): string {
  return name.split(".")[0];
}
