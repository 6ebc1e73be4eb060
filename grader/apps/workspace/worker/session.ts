import type { Stage } from "../../../core/checks/stages.ts";
import type { Suite } from "../../../core/model/suite.ts";
import type { Engine, Host } from "../../../core/ports.ts";

/** What a request has to work with. */
export interface Session {
  suite: Suite;
  host: Host;
  /** It has started, and its runtime tells the watchdog that it is getting on. */
  engine: Engine;
  /** Tells the watchdog the same of other long work. */
  heartbeat(): void;
  onStage(stage: Stage): void;
  /** Sends something to the request's `onNote`, ahead of the answer. */
  tell(note: unknown): void;
}
