// Not proper-lockfile, which calls a lock dead once a timer has not renewed it for some seconds. A long synchronous
// stretch or a sleeping laptop would lose the lock, and a killed command, or a lock that a synced drive brought from
// another machine, would block the next for that long. Here a lock lasts exactly as long as its process.
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DozenError } from "../../core/model/errors.ts";
import { digest } from "../../core/text/digest.ts";

const PATIENCE_MS = 300_000;
/** In /proc/<pid>/stat, counting from the field after the state. */
const START_TIME_FIELD = 18;

/** A synced drive brings other machines' claims too. Only this machine's can be told from dead ones. */
const MACHINE = digest(hostname()).slice(0, 8);

let claims = 0;

/**
 * Waits until no other command on this machine is using `parent`, and returns an empty folder there. The caller holds
 * the lock until it removes that folder, or dies. Each contender shows itself before it looks for the others, so two
 * may both step back but never both go ahead.
 */
export async function lock(parent: string): Promise<string> {
  const name = `${MACHINE}-${processName(process.pid)}-${claims++}`;
  const own = join(parent, name);
  for (const start = Date.now(); ; await sleep(10 + Math.random() * 90)) {
    rmSync(own, { recursive: true, force: true });
    mkdirSync(own, { recursive: true });
    const others = readdirSync(parent).filter((other) => other !== name && other.startsWith(MACHINE));
    const rival = others.find(isLive);
    if (!rival) {
      for (const dead of others) rmSync(join(parent, dead), { recursive: true, force: true });
      return own;
    }
    rmSync(own, { recursive: true });
    if (Date.now() - start > PATIENCE_MS) {
      const mend = `Wait for it to end. If none is running, delete ${join(parent, rival)}.`;
      throw new DozenError(`Another dozen command is using this grading folder. ${mend}`);
    }
  }
}

function isLive(claim: string): boolean {
  const name = claim.split("-")[1] ?? "";
  return processName(parseInt(name)) === name;
}

/**
 * Undefined for a process that has ended. In a container, a killed process may stay listed for good and ids are soon
 * used again, so where Linux tells when a process started, that is part of its name.
 */
function processName(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPERM") return undefined;
  }
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return state === "Z" ? undefined : `${pid}.${fields[START_TIME_FIELD]}`;
  } catch {
    return String(pid);
  }
}
