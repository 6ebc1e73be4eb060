import type { Engine } from "../../core/grade.ts";
import type { Limits } from "../../core/model/suite.ts";
import { languageOf } from "../../languages/languages.ts";
import { nodeHost } from "./host.ts";

/** An engine on this thread, for the language of the file that students edit. */
export async function startEngine(file: string, limits: Limits, heartbeat?: () => void): Promise<Engine> {
  const language = await languageOf(file).load(nodeHost);
  return { language, runtime: await language.start(nodeHost, limits, heartbeat) };
}
