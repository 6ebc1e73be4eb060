// A game in the workspace has three parts. Its page runs in a sealed frame (frame/). Each module that it connects to
// runs in a worker (worker/). The workspace's Game tab (page/game/) starts those, and passes on their messages.
import type { Suite } from "../../../core/model/suite.ts";
import type { WorkerListener } from "../../../core/ports.ts";
import type { FromWorker, Notice, StudentCode, ToWorker } from "../../play/runtime/protocol.ts";

/** A starter's game/ folder. Paths begin with "game/". */
export interface PackedGame {
  /** The scripts as calls of `System.register`, by their compiled names. */
  modules: Record<string, string>;
  /** The pages, styles and plain scripts. */
  texts: Record<string, string>;
  /** Every other file, as a `data:` address. */
  data: Record<string, string>;
}

/** Stands for the starter's folder in addresses. Nothing is ever loaded from it. */
export const FOLDER = "file:///";
export const FIRST_PAGE = "game/index.html";

/** What a game's page keeps from one load to the next. */
export interface Kept {
  address: string;
  localStorage: Record<string, string>;
  sessionStorage: Record<string, string>;
}

export type ToFrame =
  | { kind: "open"; game: PackedGame; kept: Kept }
  | { kind: "from-worker"; worker: number; message: FromWorker }
  | { kind: "death"; worker: number; death: Parameters<WorkerListener<FromWorker>["onDeath"]>[0] };

export type FromFrame =
  | { kind: "shown" }
  /** With `load`, the page at that address is to take this one's place. */
  | { kind: "keep"; kept: Kept; load?: boolean }
  | { kind: "notice"; notice: Notice }
  /** The first message for a number starts a worker. */
  | { kind: "to-worker"; worker: number; message: ToWorker }
  | { kind: "stop"; worker: number };

/** What the connected modules are made of. */
export interface Rules {
  modules: PackedGame["modules"];
  code: StudentCode;
  /** The paths by which they import the student's files. */
  studentPaths: string[];
}

/** The first message to a worker that is to serve a game. */
export interface StartGame {
  rules: Rules;
  suite: Pick<Suite, "brief" | "limits">;
  assets: Record<string, Uint8Array>;
}
