// A command that is sure to grade starts a worker first. That loads its compiler while the suite is read, and builds
// the suite if need be, so that it is warm for the first file.
import type { Suite } from "../../core/model/suite.ts";
import type { WorkerListener, WorkerPort } from "../../core/ports.ts";
import type { LanguageId } from "../../languages/language-id.ts";
import { languageOf } from "../../languages/languages.ts";
import { nodeHostWith, RESOURCE_LIMITS } from "./host.ts";

/** The first message to a worker. */
export interface Purpose {
  language: LanguageId;
  /** It runs only visible cases, and gives no mark. */
  isForStudent?: boolean;
  isEarly?: boolean;
}

export function purposeFor({ brief, staff }: Suite): Purpose {
  return { language: languageOf(brief.file).id, isForStudent: !staff };
}

export interface Spawned<Sent> extends WorkerPort<Sent> {
  /** Stops it, unless it was started early: that one waits for its next use. */
  release(): void;
}

interface Early {
  language: LanguageId;
  port: WorkerPort<unknown>;
  /** Nothing, while it waits. */
  user?: WorkerListener<never>;
}

let early: Early | undefined;

/** No worker keeps the process alive, since a command may fail before it has a use for one. Whoever waits for it must. */
function start(purpose: Purpose, listener: WorkerListener<never>): WorkerPort<unknown> {
  const port = nodeHostWith(RESOURCE_LIMITS, { keepsAlive: false }).spawn<unknown, never>("worker.cjs", listener);
  port.send(purpose);
  return port;
}

/** Only for a command that has done next to nothing yet: see `tuneAtStart`. */
export function startWorkerEarly(purpose: Purpose): void {
  const port = start(
    { ...purpose, isEarly: true },
    {
      onMessage: (message) => own.user?.onMessage(message),
      onDeath(death) {
        early = undefined;
        own.user?.onDeath(death);
      },
    },
  );
  const own: Early = (early = { language: purpose.language, port });
}

/** The worker that was started early if it is free and fit, or else a new one. */
export function spawnWorker<Sent, Received>(purpose: Purpose, listener: WorkerListener<Received>): Spawned<Sent> {
  const own = early;
  if (own?.language === purpose.language && !own.user) {
    own.user = listener;
    return { ...own.port, release: () => void (own.user = undefined) };
  }
  const port = start(purpose, listener);
  return { ...port, release: () => void port.stop() };
}
