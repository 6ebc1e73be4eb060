// Lets Vitest run a test file that was written for Jest or for node:test.
import * as vitest from "vitest";

export * from "vitest";

const TAKES_DONE = /^(async\s*)?(function[\s\w]*)?\(?\s*(done|cb|callback)\b/;

const waitingForDone = (body) =>
  typeof body === "function" && TAKES_DONE.test(String(body))
    ? () => new Promise((resolve, reject) => body((error) => (error ? reject(error) : resolve())))
    : body;

const withDone = (declare) => new Proxy(declare, { apply: (_, _this, args) => declare(...args.map(waitingForDone)) });

export const [it, beforeEach, afterEach] = [vitest.it, vitest.beforeEach, vitest.afterEach].map(withDone);
export const [beforeAll, afterAll] = [vitest.beforeAll, vitest.afterAll].map(withDone);
export const [test, before, after] = [it, beforeAll, afterAll];
export const [xit, xtest, xdescribe] = [vitest.it.skip, vitest.it.skip, vitest.describe.skip];
export const [fit, fdescribe, context] = [vitest.it.only, vitest.describe.only, vitest.describe];
export const jest = { ...vitest.vi, setTimeout() {} };
export default it;

const hooks = { beforeEach, afterEach, beforeAll, afterAll, before, after };
Object.assign(globalThis, hooks, { it, test, xit, xtest, xdescribe, fit, fdescribe, context, jest });
