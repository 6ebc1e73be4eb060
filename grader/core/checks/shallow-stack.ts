import type { Execution } from "../model/execution.ts";
import { hostStack } from "../model/host-stack.ts";
import type { Loaded, LoadedTests, Runtime } from "../ports.ts";

/** For a thread whose stack may end before the sandbox's limit does. A run that it cut short has an `unsure` crash. */
export function onShallowStack(runtime: Runtime): Runtime {
  return { ...runtime, load: (...args) => watchCalls(runtime.load(...args)) };
}

function watchCalls(loaded: Loaded): Loaded {
  const [call, tests] = [loaded.call.bind(loaded), loaded.tests.bind(loaded)];
  loaded.call = (...args) => watchRun(() => call(...args));
  loaded.tests = (...args) => watchTests(() => tests(...args));
  return loaded;
}

function watchTests(load: () => LoadedTests): LoadedTests {
  const before = hostStack.overflows;
  const tests = load();
  const run = tests.run.bind(tests);
  const isCut = hostStack.overflows > before;
  tests.run = (...args) => watchRun(() => run(...args), isCut);
  if (isCut && tests.error) tests.error.message = "Its calls go deeper than this browser can follow.";
  return tests;
}

function watchRun(run: () => Execution, isCutAlready: boolean = false): Execution {
  const before = hostStack.overflows;
  const execution = run();
  if (hostStack.overflows === before && !isCutAlready) return execution;
  // The stack may have ended in any helper, so its line would mislead.
  return { ...execution, crash: { kind: "too-deep", unsure: true } };
}
