// The test framework: a script of its own, loaded only for a test file, and before the code under test.
import { should } from "chai";
import { encodeText } from "../../../../../core/values/encode.ts";
import type { Factory } from "../main.ts";
import { collect, declarers, list } from "./collect.ts";
import { assert, expect, useDialect } from "./expect.ts";
import { guardBuiltIns } from "./guard.ts";
import { helpers } from "./mocks.ts";
import { nodeAssert, nodeStrictAssert, nodeTest } from "./node-test.ts";
import { FRAMEWORK, type Framework, GLOBALS_PACKAGE, type NAMES, type PACKAGES, privately } from "./protocol.ts";
import { onTestFinished, run } from "./run.ts";
import { state } from "./state.ts";

const names: Record<(typeof NAMES)[number], unknown> = {
  ...declarers,
  ...{ expect, assert, should, onTestFinished, vi: helpers, vitest: helpers, jest: helpers },
};

const packages: Record<(typeof PACKAGES)[number] | typeof GLOBALS_PACKAGE, object> = {
  [GLOBALS_PACKAGE]: names,
  vitest: names,
  "@jest/globals": names,
  chai: { expect, assert, should },
  "node:test": nodeTest,
  "node:assert": nodeAssert,
  "node:assert/strict": nodeStrictAssert,
};

const framework: Framework = {
  prepare(settings) {
    state.dialect = settings.dialect;
    useDialect(settings.dialect);
    guardBuiltIns(settings);
  },
  collect,
  list: () => encodeText(list()),
  run,
};

export const install: Factory = (_scope, _reached, { builtIns }) => {
  for (const [name, module] of Object.entries(packages)) builtIns[privately(name)] = () => module;
  const serve = (method: unknown, ...args: unknown[]): unknown =>
    Reflect.apply(framework[method as keyof Framework], undefined, args);
  return { [FRAMEWORK]: serve };
};
