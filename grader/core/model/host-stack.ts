// The stack of the thread that Dozen runs on. In Node it outlasts a sandbox's own limit, but in a browser it does not.

/** How V8, JavaScriptCore and SpiderMonkey say that the stack is full. */
export const STACK_FULL = /call stack size|too much recursion/;

/** How often it has run out. A compiler and a runtime recover from that deep inside, and this tells their caller. */
export const hostStack = { overflows: 0 };

/** Whether an error that was caught is this thread's stack running out, which is then counted. */
export function noteOverflow(error: unknown): boolean {
  const isOverflow = error instanceof Error && STACK_FULL.test(error.message);
  if (isOverflow) hostStack.overflows++;
  return isOverflow;
}
