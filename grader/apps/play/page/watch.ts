import type { Notice } from "../runtime/protocol.ts";
import { couldNotGoOn } from "../runtime/sentences.ts";
import { StudentError } from "../runtime/student-error.ts";

/** Passes on what a game's page has to tell the student: its notices, and any error that it does not catch. */
export function watchForNotices(show: (notice: Notice) => void): void {
  function showUncaught(error: unknown): void {
    show({ kind: "problem", text: error instanceof StudentError ? error.message : couldNotGoOn(undefined, error) });
  }

  /** The browser does not say which of a script's imports failed, or why. */
  function showUnloaded({ src }: HTMLScriptElement): void {
    const text = `The game's own code (${new URL(src).pathname}) did not load. Undo any change to the files in game/.`;
    show({ kind: "problem", text });
  }

  addEventListener("dozen-notice", (event) => show((event as CustomEvent<Notice>).detail));
  addEventListener("unhandledrejection", (event) => showUncaught(event.reason));
  addEventListener(
    "error",
    ({ target, error }) => (target instanceof HTMLScriptElement ? showUnloaded(target) : error && showUncaught(error)),
    { capture: true },
  );
}
