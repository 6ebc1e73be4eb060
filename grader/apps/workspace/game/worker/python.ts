// CPython keeps the student's code in, so the game's rules run on the worker's own JavaScript, as in `dozen play`.
import type { Host } from "../../../../core/ports.ts";
import { startForGame } from "../../../../languages/python/game/start.ts";
import type { StartGame } from "../protocol.ts";
import { answerRules } from "./answer-rules.ts";
import type { Answerer, Reporter } from "./reporter.ts";

export async function startAnswering({ rules }: StartGame, host: Host, reporter: Reporter): Promise<Answerer> {
  const output = { log: (line: string) => reporter.print(`${line}\n`) } as Console;
  return answerRules(rules, { send: reporter.send, output, host, start: startForGame, onTick: reporter.tick });
}
