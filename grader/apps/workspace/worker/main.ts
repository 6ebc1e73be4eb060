// The workspace's worker. It answers one request at a time, or else serves a game.
import { onShallowStack } from "../../../core/checks/shallow-stack.ts";
import type { Stage } from "../../../core/checks/stages.ts";
import type { Host } from "../../../core/ports.ts";
import { seal } from "../../../hosts/browser/seal.ts";
import { languageOf } from "../../../languages/languages.ts";
import { startRuntimeFor } from "../../../languages/runtimes.ts";
import type { StartGame } from "../game/protocol.ts";
import { answerGame } from "../game/worker/serve.ts";
import type { FromWorker, Request, Start } from "./protocol.ts";
import { REQUESTS } from "./requests.ts";
import type { Session } from "./session.ts";

const MS_BETWEEN_BEATS = 200;

const post: (message: FromWorker) => void = postMessage.bind(self);
let stage: Stage = { kind: "idle" };
let lastBeat = 0;

function onStage(next: Stage): void {
  lastBeat = Date.now();
  post({ stage: (stage = next) });
}

function heartbeat(): void {
  if (Math.abs(Date.now() - lastBeat) > MS_BETWEEN_BEATS) onStage(stage);
}

async function start({ suite, assets }: Start): Promise<Session> {
  const host = { asset: async (name) => assets[name] } as Host;
  const language = await languageOf(suite.brief.file).load(host);
  const engine = { language, runtime: onShallowStack(await startRuntimeFor(suite, host, heartbeat)) };
  return { suite, engine, onStage };
}

async function answer({ name, input }: Request, starting: Promise<Session>): Promise<void> {
  try {
    const session = await starting;
    onStage({ kind: "compile" });
    post({ output: await (REQUESTS[name] as (input: unknown, session: Session) => unknown)(input, session) });
  } catch (error) {
    post({ fault: (error as Error).message });
  }
}

function listenerFor(first: Start | StartGame): (message: never) => unknown {
  if ("rules" in first) return answerGame(first, postMessage.bind(self));
  const starting = start(first);
  return (request: Request) => answer(request, starting);
}

seal();
let listener: ((message: never) => unknown) | undefined;
addEventListener("message", ({ data }) => (listener ? listener(data as never) : (listener = listenerFor(data))));
