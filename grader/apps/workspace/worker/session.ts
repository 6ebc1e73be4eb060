import type { Stage } from "../../../core/checks/stages.ts";
import type { Suite } from "../../../core/model/suite.ts";
import type { Engine } from "../../../core/ports.ts";

/** What a request has to work with. */
export interface Session {
  suite: Suite;
  /** It has started, and its runtime tells the watchdog that it is getting on. */
  engine: Engine;
  onStage(stage: Stage): void;
}
