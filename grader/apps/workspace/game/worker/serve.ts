import type { Host } from "../../../../core/ports.ts";
import { languageOf } from "../../../../languages/languages.ts";
import type { FromWorker, ToWorker } from "../../../play/runtime/protocol.ts";
import { couldNotGoOn } from "../../../play/runtime/sentences.ts";
import type { StartGame } from "../protocol.ts";
import { Reporter } from "./reporter.ts";

const LANGUAGES = { typescript: () => import("./typescript.ts"), python: () => import("./python.ts") };

/** Makes this worker one of a game's. It returns the listener for the messages that follow. */
export function answerGame(start: StartGame, post: (message: FromWorker) => void): (message: ToWorker) => void {
  const host = { asset: async (name) => start.assets[name] } as Host;
  const reporter = new Reporter(post);
  const { id } = languageOf(start.suite.brief.file);
  const starting = LANGUAGES[id]().then(({ startAnswering }) => startAnswering(start, host, reporter));
  return async (message) => {
    if (message.kind === "start") reporter.trace = message.trace;
    try {
      await (
        await starting
      )(message);
    } catch (error) {
      if (message.kind === "call") post({ kind: "failed", message: couldNotGoOn(undefined, error) });
    }
  };
}
