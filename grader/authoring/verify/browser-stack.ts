// The workspace runs on a browser's stack, which ends long before the sandbox's limit on calls does.
import { runCheck } from "../../core/checks/check.ts";
import { makeJudge } from "../../core/checks/judge.ts";
import { type Subject, testFilesOf } from "../../core/checks/subject.ts";
import { hostStack, noteOverflow } from "../../core/model/host-stack.ts";
import { calledIn } from "../../core/model/part-kind.ts";
import type { Suite } from "../../core/model/suite.ts";
import type { Problem } from "../../core/model/verification.ts";
import { list } from "../../core/text/words.ts";
import type { Built } from "../build/build.ts";

/** Chromium gives a worker about 500. A call takes more or less of that as the code gets optimised, so this has a margin. */
const ROOM_KB = 320;
const STEP_KB = 16;
/** Arguments take 8 bytes of stack each, however the function has been compiled. */
const BALLAST: unknown[] = new Array((STEP_KB * 1024) / 8).fill(0);

/** A warning for each right solution that a student could not see pass in the workspace. */
export function tooDeepForBrowsers({ suite, code, runtime }: Built): Problem[] {
  const around = { judge: makeJudge(runtime, suite.judges), seed: 0, testFiles: testFilesOf(suite) };
  const works = [code.reference, ...code.solutions];
  const subjects = works.map(({ program }) => ({ ...around, loaded: runtime.load(program, suite) }));
  return withLittleStack(() => subjects.map((subject) => uncheckedIn(suite, subject))).flatMap((checks, index) => {
    const message = `This right solution makes calls too deep for the workspace in a browser, on a visible case of ${list(checks)}. A student who writes it so is told that the browser cannot check that. Make the case smaller, or hide it.`;
    return checks.length > 0 ? { file: works[index].file, message } : [];
  });
}

function uncheckedIn({ parts }: Suite, subject: Subject): string[] {
  return parts.flatMap((part) =>
    part.checks
      .filter((check) => overflows(() => runCheck(subject, calledIn(part), check, [], "verdict")))
      .map(({ id }) => `${part.id} ("${id}")`),
  );
}

/** A judge, or comparing a deep value, may overflow too. */
function overflows(action: () => void): boolean {
  const before = hostStack.overflows;
  try {
    action();
  } catch (error) {
    if (!noteOverflow(error) && hostStack.overflows === before) throw error;
  }
  return hostStack.overflows > before;
}

/** Fills this thread's stack to its end, and does `action` a little way back. A new thread would take far longer. */
function withLittleStack<T>(action: () => T): T {
  let result: T | undefined;
  let hasBegun = false;
  /** Gives how much room there is beyond this call. */
  function descend(): number {
    let roomKB = 0;
    try {
      roomKB = Reflect.apply(descend, undefined, BALLAST) + STEP_KB;
    } catch (error) {
      // At the very end there is no room for a call, so nothing here makes one.
      if (hasBegun) throw error;
    }
    if (roomKB === ROOM_KB) {
      hasBegun = true;
      result = action();
    }
    return roomKB;
  }
  descend();
  return result!;
}
