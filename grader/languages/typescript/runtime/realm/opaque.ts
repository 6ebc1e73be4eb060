// How promises and the iterators of maps and sets are shown. Node asks V8 what is in them.
import { inspect } from "node-inspect-extracted";
import { bareList, isArray, put, setAdd, unbind } from "../../../../core/values/originals.ts";
import type { AskHost } from "./protocol.ts";

type Shown = (this: object, depth: number, options: object) => string;

const { create, getPrototypeOf, setPrototypeOf } = Object;
const NativeSet = Set;
const slice = unbind(String.prototype.slice);
const indexOf = unbind(String.prototype.indexOf);

/** Items in braces, which break into lines as a set's do. */
function braced(heading: string, items: unknown[], depth: number, options: object): string {
  const set = new NativeSet();
  for (let i = 0; i < items.length; i++) {
    // In a wrapper, equal items stay apart.
    const item = items[i];
    const wrapper = create(null);
    wrapper[inspect.custom] = () => (typeof item === "object" && item) || inspect(item);
    setAdd(set, wrapper);
  }
  const text = inspect(set, { ...options, depth });
  return depth < 0 ? `[${heading}]` : `${heading} ${slice(text, indexOf(text, "{"))}`;
}

export function showOpaqueValues(host: AskHost): void {
  const showPromise: Shown = function (depth, options) {
    const state = host("promise-state", this);
    if (state === "pending") return "Promise { <pending> }";
    if (state !== "fulfilled") host("lacks", "the printing of a rejected promise");
    return braced("Promise", [host("promise-result", this)], depth, options);
  };
  put(Promise.prototype, inspect.custom, showPromise, false);

  for (const [kind, sample] of [["Map", new Map().keys()] as const, ["Set", new Set().keys()] as const]) {
    const prototype = getPrototypeOf(sample);
    const next = unbind(prototype.next as () => IteratorResult<unknown>);
    const rests = new WeakMap<object, unknown[]>();
    const [restOf, keepRest] = [rests.get.bind(rests), rests.set.bind(rests)];
    const shift = unbind(Array.prototype.shift);
    const showIterator: Shown = function (depth, options) {
      // To see its items is to use them up, so it gives them from a list afterwards.
      const rest = restOf(this) ?? bareList();
      for (let step = next(this); !step.done; step = next(this)) rest[rest.length] = step.value;
      keepRest(this, rest);
      const replay = create(prototype);
      put(replay, "next", () => ({ done: rest.length === 0, value: shift(rest) }), false);
      setPrototypeOf(this, replay);
      const isPair = isArray(rest[0]) && rest[0].length === 2;
      if (isPair) host("lacks", "the printing of an iterator of pairs");
      return braced(`[${kind} ${isPair ? "Entries" : "Iterator"}]`, rest, depth, options);
    };
    put(prototype, inspect.custom, showIterator, false);
  }
}
