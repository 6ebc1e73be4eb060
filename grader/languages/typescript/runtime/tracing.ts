// The host's side of realm/tracing/. A student's code can reach the tracer, and so can spoil its own trace, but no more.
import type { Moment, Recorder } from "../../../core/model/recorder.ts";
import { CALLS_READ, KEPT } from "../../../core/model/trace.ts";
import type { Value } from "../../../core/values/value.ts";
import type { Pointer, QuickJS } from "./quickjs.ts";
import type { TraceQuestion } from "./realm/tracing/protocol.ts";

const STEPS_FOR_A_MOMENT = 50_000_000;
/** Some values take many steps to write and few bytes, as a huge set does. */
const STEPS_FOR_ALL_MOMENTS = 400_000_000;
const LONGEST_NAME = 200;

/** Answers the tracer for one run. */
export function answerTracer(
  quickjs: QuickJS,
  recorder?: Recorder,
): (question: Pointer, value: Pointer) => boolean | string {
  let [stepsLeft, spent] = [0, 0];
  return (asked, value) => {
    if (!recorder?.isRecording) return false;
    const question = quickjs.text(asked) as TraceQuestion;
    if (question === "proxy") return quickjs.isProxy(value);
    if (question === "described") return String(recorder.keep(JSON.parse(quickjs.text(value))));
    if (question === "plain") {
      const plain = quickjs.plainValue(value);
      return plain !== undefined && itemsIn(plain) <= KEPT.items && String(recorder.keep(plain));
    }
    if (question === "recording") {
      stepsLeft = quickjs.steps;
      quickjs.steps = STEPS_FOR_A_MOMENT;
      return true;
    }
    spent += STEPS_FOR_A_MOMENT - quickjs.steps;
    quickjs.steps = stepsLeft;
    if (spent > STEPS_FOR_ALL_MOMENTS) recorder.stop("bytes");
    recorder.note(readMoment(quickjs.text(value)));
    return true;
  };
}

/** Its place and its name are what the code told the tracer, and the recorder does not count their size. */
function readMoment(json: string): Moment {
  const { kind, file, line, depth, opens, given, scopes, globals, value, held }: Moment = JSON.parse(json);
  const name = (text: unknown): string => String(text).slice(0, LONGEST_NAME);
  return {
    ...{ kind: name(kind) as Moment["kind"], file: name(file) || undefined, line: Number(line), depth, given },
    ...{ opens: opens && name(opens), scopes: scopes.slice(0, CALLS_READ), globals },
    ...{ value: value && Number(value), held: held && true },
  };
}

function itemsIn(value: Value): number {
  if (!Array.isArray(value)) return 1;
  return value.length > KEPT.itemsOfOne ? Infinity : value.reduce<number>((sum, item) => sum + itemsIn(item), 1);
}
