// A worker has no limit on its memory, and a loop that fills an array would take the tab with it. So the student's
// TypeScript runs in the sandbox. The game's rules run there too, so that they can give it functions and objects.
import { parse, stringify } from "devalue";
import type { Crash } from "../../../../core/model/execution.ts";
import { textOf } from "../../../../core/text/read-source.ts";
import { LiveSandbox } from "../../../../languages/typescript/game/live-sandbox.ts";
import type { ToWorker } from "../../../play/runtime/protocol.ts";
import type { StartGame } from "../protocol.ts";
import type { Beginning, Question } from "./in-sandbox.ts";
import type { Answerer, Reporter } from "./reporter.ts";
import type { Host } from "../../../../core/ports.ts";

/** For the game's own code, and the positions that it passes in and out. */
const OWN_MB = 32;

export async function startAnswering({ rules, suite }: StartGame, host: Host, reporter: Reporter): Promise<Answerer> {
  let next: ToWorker;
  const answer = (text: string): string => {
    const question: Question = JSON.parse(text);
    if (question[0] === "begin") return JSON.stringify({ rules, leftOut } satisfies Beginning);
    if (question[0] === "next") return stringify(next);
    if (question[0] === "crash") return JSON.stringify(sandbox.crashOf(question[1], question[2]));
    if (question[0] === "send") reporter.send(parse(question[1]));
    if (question[0] === "trace") reporter.trace[question[1]] = question[2];
    return "";
  };
  const limits = { ...suite.limits, memoryMB: suite.limits.memoryMB + OWN_MB };
  const sandbox: LiveSandbox = new LiveSandbox(limits, { answer, print: reporter.print, tick: reporter.tick });
  await sandbox.start(host);
  const leftOut = sandbox.loadStudent(rules.code.program, rules.code);
  let crash: Crash | undefined = sandbox.loadScript(textOf(await host.asset("game-rules.js")));

  return async (message) => {
    next = message;
    crash ??= sandbox.goOn("$dozenAnswer");
    if (crash) reporter.send({ kind: "crashed", crash });
  };
}
