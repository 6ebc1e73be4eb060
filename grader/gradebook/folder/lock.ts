import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DozenError } from "../../model/errors.ts";
import { digest } from "../digest.ts";

const PATIENCE_MS = 300_000;

/** A synced drive brings other machines' claims too. Only this machine's can be told from dead ones. */
const MACHINE = digest(hostname()).slice(0, 8);

let claims = 0;

/**
 * Waits until no other command on this machine is using `parent`, and returns an empty folder there. The caller holds
 * the lock until it removes that folder, or dies. Each contender shows itself before it looks for the others, so two
 * may both step back but never both go ahead.
 */
export async function lock(parent: string): Promise<string> {
  const name = `${MACHINE}-${process.pid}-${claims++}`;
  const own = join(parent, name);
  for (const start = Date.now(); ; await sleep(10 + Math.random() * 90)) {
    rmSync(own, { recursive: true, force: true });
    mkdirSync(own, { recursive: true });
    const others = readdirSync(parent).filter((other) => other !== name && other.startsWith(MACHINE));
    const rival = others.find((other) => isRunning(Number(other.split("-")[1])));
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

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
