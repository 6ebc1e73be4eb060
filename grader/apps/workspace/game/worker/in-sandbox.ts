// The script that runs a game's rules in TypeScript's sandbox, beside the student's code. typescript.ts is its host.
import { parse, stringify } from "devalue";
import type { LeftOut } from "../../../../core/model/left-out.ts";
import type { Host, LoadForGame } from "../../../../core/ports.ts";
import { LOOP_HOOK } from "../../../../languages/typescript/game/loop-hook.ts";
import type { ToWorker } from "../../../play/runtime/protocol.ts";
import type { Rules } from "../protocol.ts";
import { answerRules } from "./answer-rules.ts";

declare const host: (what: "game", question: string) => string;

/** `begin` is answered with a `Beginning`, `next` with the message to answer, and `crash` with a `Crash`. */
export type Question =
  | ["begin" | "next"]
  | ["send", message: string]
  | ["trace", slot: number, value: number]
  | ["crash", error: string, stack: string];

export interface Beginning {
  rules: Rules;
  leftOut: LeftOut[];
}

const { parse: parseJson, stringify: toJson } = JSON;
const ask = (...question: Question): string => host("game", toJson(question));

/** `scope` has what the student's files export. */
export function factory(scope: Record<string, unknown>): object {
  const { rules, leftOut }: Beginning = parseJson(ask("begin"));
  const load: LoadForGame = (_, { exports, console, onLoop }) => {
    Object.assign(globalThis, { console, [LOOP_HOOK]: onLoop });
    const found = exports.filter((name) => scope[name] !== undefined);
    return {
      values: Object.fromEntries(found.map((name) => [name, scope[name]])),
      leftOut,
      crashOf: (error) => parseJson(ask("crash", String(error), String((error as Error)?.stack))),
    };
  };
  const answer = answerRules(rules, {
    // The clone makes plain data of a class's objects, as a message between threads does.
    send: (message) => void ask("send", stringify(structuredClone(message))),
    output: console,
    host: {} as Host,
    start: async () => load,
  });
  return {
    $dozenAnswer() {
      const message: ToWorker = parse(ask("next"));
      return answer(message.kind === "start" ? { ...message, trace: reported(message.trace) } : message);
    },
  };
}

/** The host must know the trace even when nothing more can run in here. */
function reported(trace: Int32Array): Int32Array {
  const slots = Array.from(trace);
  const set = (_: unknown, slot: string, value: number): boolean => {
    if (slots[+slot] !== value) ask("trace", +slot, (slots[+slot] = value));
    return true;
  };
  return new Proxy(slots, { set }) as unknown as Int32Array;
}
