import { namesOf } from "../../../core/model/names-of.ts";
import { scriptScope } from "../../../core/model/script-scope.ts";
import type { Limits } from "../../../core/model/suite.ts";
import type { Host, Runtime } from "../../../core/ports.ts";
import { Compiler } from "./compile.ts";
import { loadAssets } from "./cpython.ts";
import { Bases } from "./imports.ts";
import { Layout } from "./layout.ts";
import { compileTrusted } from "./load.ts";
import { LoadedProgram } from "./loaded.ts";
import { Reference } from "./reference.ts";
import { Sandbox } from "./sandbox.ts";

/** `heartbeat` tells a watchdog that code is being run and counted, and so will end. */
export async function startRuntime(host: Host, limits: Limits, heartbeat: () => void = () => {}): Promise<Runtime> {
  const assets = await loadAssets(host);
  const newSandbox = (): { sandbox: Sandbox; bases: Bases } => {
    const sandbox = new Sandbox(assets, limits, heartbeat);
    return { sandbox, bases: new Bases(sandbox) };
  };
  const first = newSandbox();
  const compiler = new Compiler(first.sandbox);
  let other: typeof first | undefined;
  /** No student's code ever runs in this one. */
  const forStaff = (): typeof first => (other ??= newSandbox());

  return {
    load(program, setting, swap) {
      const { brief, sealed, standIns = {} } = setting;
      const { sandbox, bases } = swap ? forStaff() : first;
      const layout = new Layout(brief, standIns, program);
      const modules = compileTrusted(compiler, setting.modules ?? []);
      const second = swap && {
        swap,
        reference: new Reference(sandbox, bases, compiler, standIns, swap, new Layout(brief, standIns), modules),
      };
      const scope = scriptScope(setting, namesOf(program));
      const spare = setting.provided;
      return new LoadedProgram(
        { ...first, compiler, standIns, brief, layout, modules, scope, spare, second, sealed },
        program,
      );
    },
    loadFixture(program) {
      const scope = { own: namesOf(program), beside: [] };
      return new LoadedProgram(
        { ...forStaff(), compiler, standIns: {}, layout: new Layout(), modules: [], scope },
        program,
      );
    },
  };
}
