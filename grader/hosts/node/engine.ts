import type { Engine } from "../../core/ports.ts";
import type { Suite } from "../../core/model/suite.ts";
import { languageOf } from "../../languages/languages.ts";
import { startRuntimeFor } from "../../languages/runtimes.ts";
import { nodeHost } from "./host.ts";

/** An engine for a suite, on this thread. */
export async function startEngine(suite: Suite, heartbeat?: () => void): Promise<Engine> {
  const language = await languageOf(suite.brief.file).load(nodeHost);
  return { language, runtime: await startRuntimeFor(suite, nodeHost, heartbeat) };
}
