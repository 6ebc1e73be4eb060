// Only the build runs this. It starts CPython with no files at all, imports Dozen's own Python, and saves the memory.
import { CPython } from "./cpython.ts";
import { renumberMessages, USUAL_NUMBERS } from "./error-numbers.ts";
import type { Pointer } from "./memory.ts";
import {
  C_STACK_BYTES,
  FILE_INPUT,
  HEAP_START,
  HOST_POINTERS,
  METH_VARARGS,
  SMALLEST_BLOCK,
  UNSAFE_MODULES,
} from "./pinned-build.ts";

const BOOT_MB = 64;
const NUMBERS = {
  use_hash_seed: 1,
  hash_seed: 0,
  utf8_mode: 1,
  buffered_stdio: 0,
  site_import: 0,
  write_bytecode: 0,
  install_signal_handlers: 0,
  pathconfig_warnings: 0,
  module_search_paths_set: 1,
};
const TEXTS = { home: "/", executable: "/python" };
const IMPORTER = "_dozen/runtime/importer.py";
const ERROR_NUMBERS = "_dozen/runtime/error_numbers.py";

/** `index` says where each file of the standard library is in `library`. `own` has Dozen's own files, by path. */
export function boot(
  wasm: Uint8Array,
  library: Uint8Array,
  index: Record<string, number[]>,
  own: Record<string, string>,
): Uint8Array {
  let printed = "";
  const write = (bytes: Uint8Array): void => void (printed += new TextDecoder().decode(bytes));
  const python = new CPython({ module: new WebAssembly.Module(wasm as BufferSource), library }, BOOT_MB, { write });
  const { c, objects } = python;
  const run = (module: string, source: string): void => {
    const names = c.PyModule_GetDict(objects.withCText(module, c.PyImport_AddModule));
    if (objects.withCText(source, (text) => c.PyRun_StringFlags(text, FILE_INPUT, names, names, 0))) return;
    throw new Error(`Dozen's own Python raised ${objects.describe(c.PyErr_GetRaisedException())}\n${printed}`);
  };

  python.steps = Infinity;
  c.__wasm_call_ctors();
  removeUnsafeModules(python);
  // The second half of CPython's start imports from the standard library, so the importer goes in between the two.
  initialize(python, { ...NUMBERS, _init_main: 0 });
  addHostModule(python);
  run("_importer", own[IMPORTER]);
  run("_importer", `install(${JSON.stringify(index)})`);
  initialize(python, NUMBERS);
  renumberMessages(python);
  run("_error_numbers", `${own[ERROR_NUMBERS]}\nrenumber(${JSON.stringify(USUAL_NUMBERS)})`);
  c.PyUnstable_ThreadState_SetStackProtection(c.PyThreadState_Get(), HEAP_START - C_STACK_BYTES, C_STACK_BYTES);
  run("_importer", `import_own(${JSON.stringify({ ...own, [IMPORTER]: undefined, [ERROR_NUMBERS]: undefined })})`);
  run("_dozen.runtime.harness", "prepare()");
  fillGaps(python);
  return python.memory.toImage();
}

/** Takes all the free room between objects. What a case makes then lies together, on few pages that must be put back. */
function fillGaps({ c, memory }: CPython): void {
  for (const end = memory.heapEnd; memory.heapEnd === end;)
    memory.writable(c.malloc(SMALLEST_BLOCK), SMALLEST_BLOCK).fill(0);
}

function initialize({ c, objects }: CPython, numbers: Record<string, number>): void {
  const config = c.PyInitConfig_Create();
  const setInt = c.PyInitConfig_SetInt as unknown as (config: Pointer, name: Pointer, value: bigint) => number;
  const set = (name: string, value: number | string): number =>
    objects.withCText(name, (key) =>
      typeof value === "number"
        ? setInt(config, key, BigInt(value))
        : objects.withCText(value, (text) => c.PyInitConfig_SetStr(config, key, text)),
    );
  const refused = Object.entries({ ...numbers, ...TEXTS }).find(([name, value]) => set(name, value) !== 0);
  if (refused) throw new Error(`CPython has no setting ${refused[0]}.`);
  if (c.Py_InitializeFromInitConfig(config) !== 0) throw new Error("CPython did not start.");
}

/** The table of built-in modules has a name and a function for each, and ends with a name of 0. */
function removeUnsafeModules({ memory, objects, addresses }: CPython): void {
  const table = memory.field(addresses.PyImport_Inittab, 0);
  const kept: number[] = [];
  for (let place = 0; memory.field(table, place); place += 2) {
    const name = memory.field(table, place);
    if (!UNSAFE_MODULES.test(objects.cText(name))) kept.push(name, memory.field(table, place + 1));
  }
  memory.setWords(table, [...kept, 0, 0]);
}

function addHostModule({ c, memory, objects }: CPython): void {
  // C's PyMethodDef, with its name after it.
  const definition = c.malloc(20);
  memory.setWords(definition, [definition + 16, HOST_POINTERS.ask, METH_VARARGS, 0]);
  memory.writable(definition + 16, 4).set(new TextEncoder().encode("ask\0"));
  const module = objects.withCText("_host", c.PyImport_AddModule);
  c.PyObject_SetAttrString(module, definition + 16, c.PyCMethod_New(definition, 0, 0, 0));
}
