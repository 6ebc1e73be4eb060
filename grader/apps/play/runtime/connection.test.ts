import { expect, onTestFinished, test, vi } from "vitest";
import { connectOn } from "./connection.ts";
import { TRACE } from "./protocol.ts";

test("a file that is slow to load loses only the statement that never ends", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [starts, notices] = [[], []];
  const spawn = (_entry, { onMessage }) => ({
    send: (message) => message.kind === "start" && starts.push({ ...message, onMessage }),
    stop: async () => {},
  });
  void connectOn({ host: { spawn }, notify: ({ text }) => notices.push(text) }, "rules.ts", {}).play();

  const [{ trace, onMessage }] = starts;
  onMessage({ kind: "loading", outline: { files: ["work.py"] } });
  for (const line of [1, 2, 3, 4]) {
    trace[TRACE.loading] = line;
    vi.advanceTimersByTime(2000);
  }
  expect(notices).toEqual([]);
  vi.advanceTimersByTime(2000);
  expect(notices).toEqual([expect.stringContaining("line 4 of work.py was left out")]);
  expect(starts[1].skip).toEqual([4]);
});
