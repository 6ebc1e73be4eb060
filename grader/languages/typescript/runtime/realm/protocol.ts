/** What the host asks of the realm. It crosses the wall as JSON, with one value that is inside already. */
export type Request =
  /** Runs the value, a function, and adds what it returns to the scope. */
  | ["load"]
  /** Runs the microtasks that loading left. */
  | ["drain"]
  /** Runs what a call left for later, once its answer has been read. */
  | ["finish"]
  /** The value is the script of printer.ts. */
  | ["printer"]
  /** Loads Node's library ahead of need. */
  | ["library"]
  /** Runs the loaded function of this name as a program. What is returned is the exit status. */
  | ["program", name: string]
  /** See lock.ts. */
  | ["lock"]
  /** The value is the JSON of the arguments' `Value`s. */
  | ["call", ...CallRequest]
  /** The value is a reply. The answer is the JSON of its items' `Value`s. */
  | ["encode"]
  /** The answer is the stack of the code that is running, or that was when QuickJS trapped. */
  | ["trace", samplesSoFar: number];

export type CallRequest = [
  name: string,
  script: { text: string; names: string[] } | null,
  /** Whether an argument needs more than JSON.parse. */
  tagged: boolean,
  /** With a count above 0, what is returned is the list of that many calls' answers. */
  repeat: number,
  wantReturned: boolean,
  wantAfter: boolean,
];

/** The answer to "load" and "call". The arguments, as they are afterwards, come last. */
export type Reply<V> = [error: string | null, stack?: string, returned?: V, ...after: V[]];

/**
 * What the realm asks of the host. "listening" answers whether more of a stream is wanted, and its name gives it, as JSON.
 * "borrow" is answered by lend.ts, and "lacks" names something of Node's that the code looked for in vain.
 * With no argument, it says that one call of a `repeat` is over, so that the next gets the steps afresh.
 */
export type AskHost = (
  what?:
    "listening" | Stream | "prompt" | "piece" | "borrow" | "lacks" | LoopQuestion | PromiseQuestion | ProgramQuestion,
  text?: string | object,
) => boolean | string;

/**
 * "microtasks" runs them, and answers whether a rejection is left unhandled. "rejection" then answers with its reason,
 * which may be any value. "wait" moves the clock. "stuck" gives the `StuckKind` of the error in the coming reply.
 */
type LoopQuestion = "microtasks" | "rejection" | "wait" | "stuck";

/**
 * "script" answers with the function of the printer's script or the library's, "system" is answered by system.ts, and
 * "arguments" with the JSON of `process.argv`. "exit" never returns.
 */
type ProgramQuestion = "script" | "system" | "arguments" | "exit";

/** Asked with a promise, they answer "pending", "fulfilled" or "rejected", and the value that it settled with. */
type PromiseQuestion = "promise-state" | "promise-result";

export type Stream = "printed" | "stderr";
export type StuckKind = "never-settled" | "uncaught";
