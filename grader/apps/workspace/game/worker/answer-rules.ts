import type { Host, StartForGame } from "../../../../core/ports.ts";
import { answerCalls } from "../../../play/runtime/answer-calls.ts";
import type { FromWorker } from "../../../play/runtime/protocol.ts";
import { showValue } from "../../../play/runtime/show-value.ts";
import { isStub } from "../../../play/runtime/stubs.ts";
import { messageOf, StudentError } from "../../../play/runtime/student-error.ts";
import { loadStudent } from "../../../play/runtime/student.ts";
import { moduleLoader } from "../modules.ts";
import type { Rules } from "../protocol.ts";

export interface RulesHost {
  send(message: FromWorker): void;
  output: Console;
  host: Pick<Host, "asset">;
  start: StartForGame;
  onTick?(): void;
}

/** The worker's half of a connection, on the scripts that the workspace holds. */
export function answerRules(rules: Rules, around: RulesHost): ReturnType<typeof answerCalls> {
  const { modules, code, studentPaths } = rules;
  const { send, output, host, start, onTick } = around;
  const showProblem = (problem: unknown): void => send({ kind: "problem", text: messageOf(problem) });
  let student: Promise<object> | undefined;
  const given = {
    ...Object.fromEntries(studentPaths.map((path) => [path, () => (student ??= loadStudent(code, start))])),
    "dozen/game": () => ({ StudentError, showValue, isStub, showProblem }),
  };
  return answerCalls(send, output, host, { load: moduleLoader({ modules, given }), onTick });
}
