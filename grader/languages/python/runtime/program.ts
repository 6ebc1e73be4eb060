// Runs code as `python main.py` would: to its end or its exit, and then through all that CPython does as it stops.
import { HOME } from "../../../core/model/disk.ts";
import type { Pointer } from "./memory.ts";
import { type Run, type Sandbox, TURNS_FOR_A_STEP } from "./sandbox.ts";

/** `main` runs the pieces. It must keep no reference to their globals, or the objects in those would never be dropped. */
export function runAsProgram(sandbox: Sandbox, { execution, computer }: Run, main: () => void): void {
  const { c, objects, memory, addresses } = sandbox.python;
  let leaving = 0;
  let status = 0;
  const takesExit = (error: Pointer): boolean => {
    if (c.PyType_IsSubtype(objects.typeOf(error), memory.field(addresses.PyExc_SystemExit, 0))) leaving = error;
    return leaving !== 0;
  };
  const usable = sandbox.attempt(() => {
    sandbox.own("program.start");
    sandbox.seed();
    main();
  }, takesExit);

  const { crash } = execution;
  const end = (): void => {
    if (leaving) status = Number(objects.integer(sandbox.own("program.status_of", leaving)));
    sandbox.own("program.shut_down", `${HOME}/`);
    if (computer.openOnDisk.length > 0) sandbox.own("program.flush_files");
  };
  if (usable) sandbox.attempt(() => sandbox.charged(end, execution.steps * TURNS_FOR_A_STEP));
  // `os._exit` stops CPython at once, which is no crash.
  if (computer.exitStatus !== undefined) delete execution.crash;
  if (crash && usable) execution.crash = crash;
  // A status has one byte, so that -1 is 255.
  if (!execution.crash) execution.exit = (computer.exitStatus ?? status) & 255;
}
