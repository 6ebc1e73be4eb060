import { expect, test } from "vitest";
import { nodeHost } from "../../hosts/node/host.ts";
import { Interpreter } from "../../languages/python/runtime/interpreter.ts";

/** docs/sandbox.md lists these too. */
const CANNOT = `antigravity ctypes curses dbm ensurepip grp idlelib msvcrt nt pwd pydoc_data readline resource syslog
  tkinter turtle turtledemo venv winreg winsound`;

const IMPORT_ALL = `
for name in sorted(name for name in __import__("sys").stdlib_module_names if name[0] != "_"):
    try: __import__(name)
    except ImportError: failed.append(name)`;

test("every module of the standard library can be imported, but those that need a real computer", async () => {
  const python = await Interpreter.start(nodeHost);
  const code = `exec(${JSON.stringify(IMPORT_ALL)}, {"failed": (failed := [])}) or " ".join(failed)`;
  expect(python.run("runtime.harness.evaluate", code, Infinity)).toEqual({ text: `'${CANNOT.replace(/\s+/g, " ")}'` });
});
