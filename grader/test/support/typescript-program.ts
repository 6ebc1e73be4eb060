import { nodeHost } from "../../hosts/node/host.ts";
import { salvage } from "../../languages/typescript/compile/salvage/salvage.ts";
import { startRuntime } from "../../languages/typescript/runtime/sandbox.ts";

const sandbox = await startRuntime(nodeHost, { memoryMB: 64, minSteps: 3_000_000, printedKB: 16, diskKB: 64 });
const OPTIONS = { steps: 3_000_000, seed: 1, wantReturned: true, wantPrinted: true, wantFiles: true };

export function loadCode(code, brief, swap) {
  const { program, broken } = salvage(code, [], { awaits: true });
  if (broken.length > 0) throw new Error(broken[0].message);
  return sandbox.load(program, { drivers: [], brief: { file: "main.ts", ...brief } }, swap);
}

function withStderr(execution) {
  const turns = execution.dialogue?.filter(({ kind }) => kind === "stderr") ?? [];
  return { ...execution, stderr: turns.map(({ text }) => text).join("") };
}

export const runProgram = (code, call = {}) =>
  withStderr(loadCode(code, { program: true, required: [] }).call("", { given: {}, program: true, ...call }, OPTIONS));

/** Calls the code's function `f`. */
export const runFunction = (code, call = {}, options = {}, brief = {}) =>
  withStderr(
    loadCode(code, { required: ["f"], ...brief }).call("f", { given: {}, ...call }, { ...OPTIONS, ...options }),
  );
