import { join } from "node:path";
import { assignmentsIn } from "../authoring/fixtures/files.ts";
import { BIN, duration, type Figure, timed } from "./measure.ts";

const MINUTE = 60_000;

function underAMinute(what: string, ...args: string[]): Figure {
  const { ms, status, stdout } = timed({ args: [process.execPath, BIN, ...args] });
  if (status !== 0) throw new Error(`${what} failed:\n${stdout}`);
  return { what, measured: duration(ms), target: "under a minute", met: ms < MINUTE };
}

export function verify(): Figure[] {
  return assignmentsIn(".").map((name) => underAMinute(`dozen verify ${name}`, "verify", name));
}

export function solver(): Figure[] {
  const stats = ["run", "solver", "stats", "--file", join("reference", "solver", "solver.ts")];
  const flags = ["--games", "1000", "--level", "hard", "--player", "single"];
  return [underAMinute("1,000 single-point games on the hard level", ...stats, ...flags)];
}
