import type { Stage } from "../../../core/checks/stages.ts";
import { grade } from "../../../core/grade.ts";
import type { Job } from "../../../core/grade-watched.ts";
import { ungraded } from "../../../core/marking/ungraded.ts";
import { hostStack, noteOverflow } from "../../../core/model/host-stack.ts";
import type { Result } from "../../../core/model/result.ts";
import type { Loaded, Runtime } from "../../../core/ports.ts";
import type { Session } from "./session.ts";

const CANNOT = "This browser cannot check your code";
const ELSEWHERE = "Marking has more room, and so has npm test in the zip kit.";

/** If the stack ran out before any case was run, code may have been left out that marking would keep. */
export function check({ files, options }: Job, { engine, suite, onStage }: Session): Result {
  const before = hostStack.overflows;
  const refusal = (why: string): Result => ungraded(suite, "grader-error", `${CANNOT}: ${why} ${ELSEWHERE}`);
  let overflowsAhead: number | undefined;
  const noteStage = (stage: Stage): void => {
    if (stage.part !== undefined) overflowsAhead ??= hostStack.overflows;
    onStage(stage);
  };
  let own: Loaded | undefined;
  const load: Runtime["load"] = (...args) => {
    const loaded = engine.runtime.load(...args);
    own ??= loaded;
    return loaded;
  };
  try {
    const result = grade({ ...engine, runtime: { ...engine.runtime, load } }, suite, files, {
      ...options,
      onStage: noteStage,
    });
    if ((overflowsAhead ?? hostStack.overflows) === before) return result;
  } catch (error) {
    if (!noteOverflow(error) && hostStack.overflows === before) throw error;
  }
  const cut = own?.leftOut.find(({ cause }) => cause.kind === "too-deep")?.piece;
  if (!cut) return refusal("something in it is nested more deeply than a browser has room for.");
  return refusal(
    `line ${cut.from} of ${cut.file ?? suite.brief.file} runs as the file loads, and its calls go deeper than a browser has room for. That is usually a function that calls itself and never stops. Mend that, or take the line out.`,
  );
}
