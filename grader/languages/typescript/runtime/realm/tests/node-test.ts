// node:test, and a copy of node:assert that the code under test cannot reach.
import { util } from "chai";
import { assert, strictAssert } from "../node/assert.ts";
import { realm } from "../node/system.ts";
import { type Body, declarers } from "./collect.ts";
import { watched } from "./failures.ts";
import { context, onTestFinished } from "./run.ts";

Object.assign(realm, { printer: () => ({ inspect: (value: unknown) => util.inspect(value) }), lacks: () => {} });

function watchedCopy(original: object): Record<string, unknown> {
  const members = Object.entries(original).map(([name, member]) =>
    /^[a-z]/.test(name) ? [name, watched(name, member)] : [name, member],
  );
  return Object.assign(watched("ok", original as Body), Object.fromEntries(members));
}

export const [nodeAssert, nodeStrictAssert] = [assert, strictAssert].map(watchedCopy);
nodeAssert.strict = nodeStrictAssert.strict = nodeStrictAssert;

/** A subtest is a step of its test. */
const test = async (...args: unknown[]): Promise<unknown> =>
  (args.findLast((each) => typeof each === "function") as Body)(context);

Object.assign(context, { assert: nodeAssert, test, after: onTestFinished, diagnostic: () => {} });

const { it, describe, suite, before, after, beforeEach, afterEach } = declarers;
export const nodeTest = Object.assign(it, { it, test: it, describe, suite, before, after, beforeEach, afterEach });
