import { traceCase } from "../../core/checks/trace-case.ts";
import { revive } from "../../core/values/revive.ts";
import { startEngine } from "../../hosts/node/engine.ts";
import { languageOf } from "../../languages/languages.ts";

const limits = { memoryMB: 64, minSteps: 1_000_000, printedKB: 8 };
const engines = {};

/** Traces a call of `f`, a script or a program. The first file is the main one. */
export async function traced(files, call = {}) {
  const [file, ...others] = Object.keys(files);
  const wanted = (name) => ({ file: name, starter: "", earlierStarters: [] });
  const required = call.program ? [] : ["f"];
  const brief = {
    ...wanted(file),
    otherFiles: others.map(wanted),
    required,
    mustCall: {},
    rules: [],
    program: call.program,
  };
  const part = { id: "f", covers: required, checks: [], program: call.program };
  const suite = { brief, limits, parts: [part], drivers: [], judges: [] };
  const { id, notation } = languageOf(file);
  const engine = (engines[id] ??= await startEngine(suite));
  const found = traceCase(engine, suite, files, { part: "f", check: "", failure: { given: {}, ...call } });
  return { ...found, lines: () => linesOf(found.trace, notation) };
}

/** Each step as "depth kind line condition value | variables | globals". */
function linesOf({ steps, calls, scopes, values }, notation) {
  const show = (index) => notation.show(revive(values[index]));
  const all = (index) => scopes[index].map(([name, value]) => `${name}=${show(value)}`).join(" ");
  return steps.map(({ kind, file, line, call, value, held, scopes: [own], globals }) => {
    const { depth, name } = calls[call];
    const words = [
      kind,
      file,
      line,
      kind === "call" ? name : undefined,
      held,
      value === undefined ? value : show(value),
    ];
    const text = `${"  ".repeat(depth - 1)}${words.filter((word) => word !== undefined).join(" ")}`;
    return `${text} | ${all(own)} | ${all(globals)}`.replace(/[ |]+$/, "");
  });
}
