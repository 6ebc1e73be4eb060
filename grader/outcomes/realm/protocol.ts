import type { Value } from "../../model/value.ts";

/** What the host asks of the realm. It crosses the wall as JSON. */
export type Request =
  /** Runs the function that comes with the request, and keeps what it returns as `library` or adds it to the scope. */
  | { do: "load"; as: "library" | "scope" }
  | CallRequest
  /** Answers with the stack of the code that is running, or that was when the machine trapped. */
  | { do: "trace" };

export interface CallRequest {
  do: "call";
  name: string;
  script: string | null;
  names: string[];
  /** The JSON of the arguments' `Value`s. */
  args: string;
  /** Whether an argument needs more than JSON.parse. */
  tagged: boolean;
  /** With a count, the answer is the list of that many calls' answers. */
  repeat: number | null;
  wantReturned: boolean;
  wantAfter: boolean;
}

export interface Reply {
  returned?: Value;
  after?: Value[];
  error?: string;
  stack?: string;
}

/**
 * What the realm asks of the host. "listening" and "print" answer whether more output is wanted.
 * With no argument, it says that one call of a `repeat` is over, so that the next gets the steps afresh.
 */
export type Host = (what?: "listening" | "print" | "piece", text?: string) => boolean;
