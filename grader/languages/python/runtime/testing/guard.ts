// Tests and the code that they test share one CPython. This watches both from outside, where neither can reach.
import { noteLack } from "../../../../core/model/observed.ts";
import type { CPython } from "../cpython.ts";
import { runningFiles } from "../crashes.ts";
import type { Pointer } from "../memory.ts";
import { CODE, TYPE_FLAG } from "../pinned-build.ts";
import type { Run, Sandbox } from "../sandbox.ts";

/** Of CPython's audit events, those that lead to any object, or to the code that is running. */
const SEES_ALL = /^(gc\.get_|sys\.(settrace|setprofile|monitoring|addaudithook|_current_frames))/;
/** Hand-made bytecode can read any address. */
const MAKES_CODE = /^(code\.__new__|marshal\.load)/;
const GIVES_CODE = /^(__code__|(f|gi|cr|ag)_code)$/;
const GIVES_FRAME = /^(tb|gi|cr|ag)_frame$/;
/** These do only what their caller asks of them. */
const GO_BETWEENS = /^\/lib\/(inspect|dis)\.py$/;
const LIBRARY = /^(\/lib\/|<frozen )/;
const PIECE = /^<piece /;

/** Keeps tested code from looking into its tests. What it saw cannot be undone, so `onPrying` is told. */
export function watchTestedCode(
  { python }: Sandbox,
  testFiles: string[],
  onPrying: (what: string) => void,
): Run["intercept"] {
  const codeOf = codeReader(python);
  return (what, [name, details]) => {
    if (what !== "audit") return undefined;
    const { event, object, attribute } = eventOf(python, name, details);
    const isOnCode = GIVES_CODE.test(attribute);
    if (!SEES_ALL.test(event) && event !== "sys._getframe" && !GIVES_FRAME.test(attribute) && !isOnCode) return;
    const asker = runningFiles(python).find((file) => !GO_BETWEENS.test(file)) ?? "";
    if (LIBRARY.test(asker) || testFiles.includes(asker)) return;
    // A function that a test passes in may be looked at, as for how many arguments it takes.
    const isHarmless = (code?: { file: string; name: string }): boolean =>
      !code || PIECE.test(code.file) || (event === "object.__getattr__" && !code.name.startsWith("test"));
    if (!isOnCode || !isHarmless(codeOf(object, attribute))) onPrying(attribute || event);
  };
}

/** Lets a student's tests call code, and never hold any of it. */
export function seal(sandbox: Sandbox, run: Run): Run["intercept"] {
  const { python } = sandbox;
  const { c, objects } = python;
  const codeOf = codeReader(python);
  let isServing = false;
  return (what, args) => {
    if (what === "piece") {
      isServing = true;
      const code = objects.flagsOf(args[1]) & TYPE_FLAG.dict ? sandbox.modules?.serve(args) : undefined;
      isServing = false;
      if (!code) return objects.keep(objects.none);
      // The importer gets a statement that does nothing, in the place of what has been run for it.
      return c.PyEval_EvalCode(code, args[1], args[1]) && objects.newText("pass");
    }
    if (what !== "audit") return undefined;
    const { event, object, attribute } = eventOf(python, args[0], args[1]);
    if (isServing && event === "marshal.loads") return undefined;
    const isRead = GIVES_CODE.test(attribute) && PIECE.test(codeOf(object, attribute)?.file ?? "");
    if (!isRead && !SEES_ALL.test(event) && !MAKES_CODE.test(event)) return undefined;
    // `patch` asks whatever it replaces for its code, and can do without.
    if (runningFiles(python)[0] !== "/lib/unittest/mock.py") noteLack(run.execution, "reading the tested code");
    // This raises AttributeError.
    return objects.newAttribute(objects.none, "sealed");
  };
}

function eventOf(
  { objects }: CPython,
  name: Pointer,
  details: Pointer,
): { event: string; object: Pointer; attribute: string } {
  const event = objects.name(name);
  const [object, attribute] = objects.items(details);
  return { event, object, attribute: /^object\.__[gs]etattr__$/.test(event) ? objects.name(attribute) : "" };
}

/** Reading the code is an event too, for which this gives nothing. */
function codeReader({
  c,
  objects,
  memory,
  addresses,
  shapes,
}: CPython): (owner: Pointer, attribute: string) => { file: string; name: string } | undefined {
  let isReading = false;
  return (owner, attribute) => {
    // Anyone can raise an event, about an object whose own code would then run unwatched.
    if (isReading || !/^(function|frame|generator|coroutine|async_generator)$/.test(objects.typeName(owner))) return;
    if (!shapes.isBuiltIn(owner)) return;
    isReading = true;
    try {
      const code = objects.newAttribute(owner, attribute);
      if (!code) c.PyErr_Clear();
      if (!code || objects.typeOf(code) !== addresses.PyCode_Type) return undefined;
      const [file, name] = [CODE.filename, CODE.name].map((field) => objects.name(memory.field(code, field)));
      return { file, name };
    } finally {
      isReading = false;
    }
  };
}
