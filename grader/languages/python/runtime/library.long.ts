import { expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { Interpreter, type Outcome } from "./interpreter.ts";

/** docs/sandbox.md lists these too. */
const CANNOT = `antigravity ctypes curses dbm ensurepip grp idlelib msvcrt nt pwd pydoc_data readline resource syslog
  tkinter turtle turtledemo venv winreg winsound`;

test("every module of the standard library can be imported, but those that need a real computer", async () => {
  const python = await Interpreter.start(nodeHost);
  const evaluate = (code: string): Outcome => python.resume("runtime.harness.evaluate", code, Infinity);
  const { text } = evaluate("' '.join(sorted(__import__('sys').stdlib_module_names))") as { text: string };
  const names = text
    .slice(1, -1)
    .split(" ")
    .filter((name) => !name.startsWith("_"));
  expect(names.filter((name) => "failure" in evaluate(`__import__('${name}')`))).toEqual(CANNOT.split(/\s+/));
});
