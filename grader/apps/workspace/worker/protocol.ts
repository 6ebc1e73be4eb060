// The messages between the page's `Runner` and its worker.
import type { Stage } from "../../../core/checks/stages.ts";
import type { Suite } from "../../../core/model/suite.ts";
import type { REQUESTS } from "./requests.ts";

export type RequestName = keyof typeof REQUESTS;
export type Input<Name extends RequestName> = Parameters<(typeof REQUESTS)[Name]>[0];
export type Output<Name extends RequestName> = Awaited<ReturnType<(typeof REQUESTS)[Name]>>;

/** The first message to a worker. */
export interface Start {
  suite: Suite;
  assets: Record<string, Uint8Array>;
}

export interface Request {
  name: RequestName;
  input: unknown;
}

/** A request ends with an `output`, or with a `fault` of Dozen's or of a fixture's. Any message is a sign of life. */
export type FromWorker = { stage: Stage } | { output: unknown } | { fault: string };
