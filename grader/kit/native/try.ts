// Runs the student's file as a program, so that they can try a case by hand.
import { runInThisContext } from "node:vm";
import { compile } from "../../analysis/compile.ts";
import type { Broken } from "../../model/result.ts";
import { link } from "../../outcomes/link.ts";

export const TRY_SECONDS = 3;
const SCRIPT_NAME = "your-code";

export interface Tried {
  broken: Broken[];
  /** Why it stopped early, if it did. */
  stopped?: "too-long" | { error: string; line?: number };
}

export function tryFile(text: string): Tried {
  const { program, broken } = compile(text);
  const { source, lines } = link(program, { exports: [] });
  try {
    runInThisContext(`${source}({}, () => {})`, {
      filename: SCRIPT_NAME,
      timeout: TRY_SECONDS * 1000,
      displayErrors: false,
    });
    return { broken };
  } catch (thrown) {
    const { code, stack = "" } = Object(thrown) as NodeJS.ErrnoException;
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return { broken, stopped: "too-long" };
    const frame = new RegExp(`${SCRIPT_NAME}:(\\d+)`).exec(stack);
    return { broken, stopped: { error: String(thrown), line: frame ? lines[Number(frame[1])] : undefined } };
  }
}
