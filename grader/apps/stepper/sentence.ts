// What one step did, in plain words.
import { TRACE_LIMITS } from "../../core/model/recorder.ts";
import { TOP_LEVEL, type TraceCall, type TraceStep } from "../../core/model/trace.ts";
import type { Notation } from "../../core/ports.ts";
import { list } from "../../core/text/words.ts";
import { argument, describeChange, LONGEST_INLINE } from "./changes.ts";
import type { Timeline } from "./timeline.ts";

const MOST_DEEDS = 3;
const LONGEST_ERROR = 200;

const NAMELESS: Record<string, string> = {
  [TOP_LEVEL]: "the top level",
  "<lambda>": "a lambda",
  "<genexpr>": "a generator expression",
  "<function>": "a function with no name",
};

const WHY_CUT = {
  steps: `It went on for longer. Only its first ${TRACE_LIMITS.steps.toLocaleString("en")} steps are kept.`,
  depth: `It went on, but more than ${TRACE_LIMITS.depth} calls deep, so the rest of its steps are not kept.`,
  bytes: "It went on, but its values are too large for more steps to be kept.",
};

const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

export function callName({ name }: TraceCall): string {
  return NAMELESS[name] ?? name.replace(/^<(.*)>$/, "the $1");
}

/** "line 7", with its file if that is not the main one. */
export const lineName = ({ file, line }: TraceStep): string => `line ${line}${file ? ` of ${file}` : ""}`;

export function sentenceAt(timeline: Timeline, at: number, notation: Notation): string {
  const { steps, trace } = timeline;
  const [step, call] = [steps[at], timeline.callAt(at)];
  const [name, line] = [callName(call), lineName(step)];
  const subject = call.name.startsWith("<") ? capital(name) : name;
  const value = step.value === undefined ? undefined : timeline.value(step.value);
  const shown = (): string => notation.show(value, 2 * LONGEST_INLINE);
  const before = steps[timeline.before(at) ?? -1];
  const after = (next: string): string => [lastLine(timeline, at, notation), next].filter(Boolean).join(" ");
  switch (step.kind) {
    case "call": {
      const given = call.given!.map(([name, index]) =>
        [name, argument(timeline.value(index), notation)].filter(Boolean).join(" = "),
      );
      const calls =
        call.from === undefined ? `${subject} is called` : `${capital(lineName(steps[call.from]))} calls ${name}`;
      return `${calls}${given.length > 0 ? `, with ${list(given)}` : ""}.`;
    }
    case "line":
      if (before?.kind === "throw") return `Because of the error, ${line} is next.`;
      return after(before?.line === step.line ? `It goes on with ${line}.` : `${capital(line)} is next.`);
    case "return":
      return after(`${subject} ${call.name.startsWith("new ") ? "is done" : `returns ${shown()}`}.`);
    case "throw": {
      const error = typeof value === "string" ? value.slice(0, LONGEST_ERROR) : shown();
      const isPassedOn = steps
        .slice((timeline.before(at) ?? at) + 1, at)
        .some((inner) => inner.kind === "throw" && inner.value === step.value);
      return isPassedOn
        ? `The error comes back to ${line}: ${error}`
        : `${capital(line)} ${notation.words.threw} ${error}`;
    }
    case "pause":
      return step.value === undefined ? `${subject} waits at ${line}.` : `${subject} yields ${shown()}, and pauses.`;
    case "resume":
      return `${subject} goes on from ${line}.`;
    case "end":
      return trace.cut ? WHY_CUT[trace.cut] : after("The run has ended.");
  }
}

/** What the line before did, with all the calls that it made. */
function lastLine(timeline: Timeline, at: number, notation: Notation): string | undefined {
  const from = timeline.before(at);
  const [step, before] = [timeline.steps[at], timeline.steps[from ?? -1]];
  if (!before || (before.kind !== "line" && before.kind !== "resume" && before.line !== step.line)) return undefined;
  const changed = [...timeline.variables(at, step.call), ...timeline.variables(at)].filter(({ changed }) => changed);
  const all = [
    ...terminalDeeds(timeline, from!, at, notation),
    ...changed.flatMap((each) => describeChange(each, notation)),
  ];
  const deeds =
    all.length > MOST_DEEDS
      ? [...all.slice(0, MOST_DEEDS - 1), `made ${all.length - MOST_DEEDS + 1} more changes`]
      : all;
  const [line, { held }] = [lineName(before), step];
  const verdict = held === undefined ? undefined : notation.show(held);
  if (deeds.length > 0) return `${capital(line)} ${list(deeds)}${verdict ? `, and its condition was ${verdict}` : ""}.`;
  if (verdict) return `The condition on ${line} was ${verdict}.`;
  return step.kind === "line" && before.kind === "line" ? `${capital(line)} changed no variable.` : undefined;
}

function terminalDeeds(timeline: Timeline, from: number, to: number, notation: Notation): string[] {
  const [turns, characters] = timeline.steps[from].heard;
  const since = timeline.dialogue(to).slice(Math.max(turns - 1, 0));
  const [continued] = turns > 0 ? since.splice(0, 1) : [];
  const texts = [
    continued?.text.slice(characters),
    ...since.filter(({ kind }) => kind !== "typed").map(({ text }) => text),
  ];
  const printed = texts.join("");
  const quoted = (text: string): string => notation.show(text, LONGEST_INLINE);
  return [
    ...(printed ? [`printed ${quoted(printed.replace(/\n$/, ""))}`] : []),
    ...since.flatMap(({ kind, text }) =>
      kind === "typed" ? `read ${quoted(text)}` : kind === "no-input" ? "found no input left" : [],
    ),
  ];
}
