// The part of `process` that only a program needs. globals.ts has the rest.
import { HOME } from "../../../../../core/model/disk.ts";
import { wrongType } from "./errors.ts";
import { EventEmitter } from "./events.ts";
import { HANG_UP } from "./readable.ts";
import { stdin } from "./stdin.ts";
import { realm } from "./system.ts";

const { process } = realm;
const events = new EventEmitter();
const STATUS_OF_AN_ERROR = 1;
let exitCode: number | undefined;
let isExiting = false;

function setExitCode(code: unknown): void {
  const isAbsent = code === undefined || code === null;
  const isWhole = (typeof code === "number" || (typeof code === "string" && code !== "")) && Number.isInteger(+code);
  if (!isAbsent && !isWhole) throw wrongType("code", "of type number", code);
  exitCode = isAbsent ? undefined : Number(code);
}

/** Tells the listeners, once, and gives the exit status. */
function leave(): number {
  if (!isExiting) {
    isExiting = true;
    events.emit("exit", exitCode ?? 0);
  }
  return (exitCode ?? 0) & 0xff;
}

function exit(code?: unknown): void {
  if (code !== undefined) setExitCode(code);
  realm.exit(leave());
}

function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
  const since = performance.now() * 1e6 - seconds * 1e9 - nanoseconds;
  return [Math.floor(since / 1e9), since % 1e9];
}

for (const name of ["on", "once", "off", "addListener", "removeListener", "removeAllListeners"] as const) {
  process[name] = (event: string, listener: () => void) => {
    if (event === "beforeExit") realm.lacks("the event beforeExit");
    events[name](event, listener);
    return process;
  };
}
Object.assign(process, {
  stdin,
  exit,
  cwd: () => HOME,
  platform: "linux",
  uptime: () => performance.now() / 1000,
  hrtime: Object.assign(hrtime, { bigint: () => BigInt(performance.now() * 1e6) }),
});
Object.defineProperty(process, "exitCode", { get: () => exitCode, set: setExitCode, enumerable: true });

/** How the realm's loop, and the end of a program, reach `process`. */
export const lifeCycle = {
  /** Input ends for a program that has stopped asking for any, as it would if it came from a file. */
  idle: (): void => stdin[HANG_UP](),
  rescue: (error: unknown, event: string): boolean =>
    events.emit(event, error) || events.emit("uncaughtException", error),
  /** Gives the exit status, unless the program was left waiting and chose none. Node's is then 13. */
  end(how: "finished" | "never-settled" | "uncaught"): number | undefined {
    if (how === "uncaught") exitCode = STATUS_OF_AN_ERROR;
    const status = leave();
    return how === "never-settled" && exitCode === undefined ? undefined : status;
  },
};
