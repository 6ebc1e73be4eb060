/** The global through which instrumented code reports. Only a sandbox that is readied for tracing has it. */
export const TRACER = "$dozenTrace";

/**
 * What the tracer asks of the host. "recording" answers whether a moment is wanted, and if so stops the count of steps
 * until "moment" gives its JSON. "plain" answers with the index of a value, if that can be read from outside, and
 * "described" with that of a `Value`'s JSON. "proxy" answers whether an object is one.
 */
export type TraceQuestion = "recording" | "moment" | "plain" | "described" | "proxy";
export type AskRecorder = (what: "trace", question: TraceQuestion, value?: unknown) => boolean | string;
