import type { Suite } from "../../core/model/suite.ts";
import type { PackedGame } from "./game/protocol.ts";

/** What a workspace's file says of its assignment. */
export interface Contents {
  /** A kit's: it has nothing that only staff may see. */
  suite: Suite;
  /** As HTML, with its pictures inside it. It is the instructor's own. */
  handout?: string;
  /** The starter's text of each function to write, for one that a new version adds. */
  stubs: Record<string, string>;
  game?: PackedGame;
}
