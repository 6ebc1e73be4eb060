import { type Command, CommanderError } from "commander";
import { DozenError, Refusal } from "../../core/model/errors.ts";

/** The one error boundary: whatever stops a command becomes one message and exit status 2. */
export async function runCommandLine(program: Command): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on("error", () => process.exit());
  try {
    await program.parseAsync();
  } catch (error) {
    // commander has already printed its help or its complaint.
    if (!(error instanceof CommanderError)) console.error(withAdvice(error));
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  }
}

function withAdvice(error: unknown): string {
  return error instanceof Refusal && error.flagAdvice ? `${error.message} ${error.flagAdvice}` : explain(error);
}

const systemErrors = (retry: string): Record<string, string> => ({
  ENOENT: "does not exist. Check the spelling of the path.",
  EISDIR: "is a folder, where a file is needed. Give the path of a file.",
  ENOTDIR: "has a file in its path where a folder is needed. Choose another path.",
  EACCES: "may not be used by you. Change its permissions, or choose another path.",
  EPERM: `is locked or may not be used by you. Close any program that has it open, and ${retry}.`,
  EBUSY: `is open in another program. Close that program and ${retry}.`,
  EROFS: "is on a read-only disk. Choose another path.",
  EDQUOT: `could not be written because your share of the disk is full. Free some space and ${retry}.`,
  EFBIG: "could not be written because it is too large for this disk. Choose another path.",
  ENOSPC: `could not be written because the disk is full. Free some space and ${retry}.`,
});

/** The one message for whatever went wrong. `retry` is what to do once it is mended. */
export function explain(error: unknown, retry = "try again"): string {
  if (error instanceof DozenError) return error.message;
  const { code = "", path = "A file", message, stack } = error as NodeJS.ErrnoException;
  const known = systemErrors(retry)[code];
  if (known) return `${path} ${known}`;
  if (process.env.DOZEN_DEBUG) return String(stack);
  return `Dozen met a fault of its own: ${message}. Run it again with DOZEN_DEBUG=1 set, and report what it prints.`;
}
