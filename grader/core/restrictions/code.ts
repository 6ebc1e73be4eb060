// A student's files as restrictions see them, in any language: what each stretch of code does, and what it names.

/** What an expression may stand for, as far as its own file can tell. */
export type Term =
  | { is: "code"; code: Code }
  /** An object of this class, such as `this`. */
  | { is: "instance"; of: Term }
  /** Any of what it is set to. Reading one from the top of a file relies on the statements that set it. */
  | { is: "variable"; values(): Term[]; setBy?(): Code[] }
  /** A built-in name or a library's module, and the members that follow it: ["Math", "max"]. */
  | { is: "outside"; path: string[] }
  /** A file or a folder, as a module. */
  | { is: "file"; file: string }
  /** What any of these files offers under a name. */
  | { is: "offered"; files: string[]; name: string; otherwise: Term }
  /** With no `name` its key is worked out as the code runs. With `isSpelt` that key is made of text. */
  | { is: "member"; of: Term; name?: string; isSpelt?: boolean }
  | { is: "result"; of: Term; args: Term[] }
  /** An array, a string or the like. */
  | { is: "plain" }
  | { is: "unknown" };

export const PLAIN: Term = { is: "plain" };
export const UNKNOWN: Term = { is: "unknown" };
export const anyOf = (terms: Term[]): Term => ({ is: "variable", values: () => terms });
/** None, null or undefined. */
export const NOTHING = anyOf([]);

/** `read` cannot run it, and `passed` may. `implied` is a call that syntax makes, as a loop does of an iterator. */
export type Handling = "called" | "passed" | "read" | "implied";

/** Something that code does: a statement or an operator, by the words that forbid it, or a use of a name. */
export type Step = { line: number } & ({ words: string[] } | { term: Term; how: Handling });

/** A function, a class, an object that is written out, or a statement at the top of a file. */
export interface Code {
  kind: "function" | "accessor" | "class" | "statement";
  file: string;
  line: number;
  /** Its top-level name, or `Class.member`. */
  name?: string;
  /** It is the staff's: provided, or as the starter has it. */
  isGiven: boolean;
  /** Less those that can never run, and those of the functions that it only declares. */
  steps(): Step[];
  /** What a function returns, or what a class inherits from. */
  leadsTo(): Term[];
  /** A class's. Its constructor is named "constructor". */
  members?: Map<string, Term>;
}

export interface CodeFile {
  /** What the file offers under a name. */
  find(name: string): Term | undefined;
  statements: Code[];
  classes: Code[];
  /** What is assigned to a member of each name, of whatever object. */
  fields: [name: string, value: Term][];
}

/** What a language has built in. */
export interface BuiltIns {
  /** The types that have methods. Calling one gives a plain value. */
  types: Set<string>;
  functions: Set<string>;
  methods: Set<string>;
  /** The members that are used without a call. */
  properties: Set<string>;
  /** The members through which a function calls itself. */
  callers: Set<string>;
  /** The words that add nothing to a path, such as `globalThis`. */
  silent: Set<string>;
  /** The functions that can reach any name, given as text. */
  opaque: Set<string>;
}

/** The steps of these nodes and of all that can run inside them. It needs no stack, however deep they go. */
export function stepsIn<Node>(roots: Node[], stepsAt: (node: Node) => Step[], inside: (node: Node) => Node[]): Step[] {
  const nodes = [...roots];
  for (const node of nodes) for (const child of inside(node)) nodes.push(child);
  return nodes.flatMap(stepsAt);
}

export type Constant = string | number | boolean | null;

/** What an operator makes of two constants of one type, where both languages agree. */
export function combineConstants(
  operator: string,
  a: Constant | undefined,
  b: Constant | undefined,
): Constant | undefined {
  if (a === undefined || b === undefined || a === null || b === null || typeof a !== typeof b) return undefined;
  if (operator === "+") return typeof a === "string" ? a + b : undefined;
  const answers: Record<string, boolean> = {
    "==": a === b,
    "!=": a !== b,
    "<": a < b,
    "<=": a <= b,
    ">": a > b,
    ">=": a >= b,
  };
  return answers[operator.replace(/^([=!]=)=$/, "$1")];
}
