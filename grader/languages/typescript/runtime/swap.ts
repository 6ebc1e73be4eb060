// What a second run has of the reference. It is loaded before the student's code, which gets the swapped functions only.
import type { Setting } from "../../../core/model/script-scope.ts";
import type { Swap } from "../../../core/ports.ts";
import { planFor } from "./layout.ts";
import { link, linkSealed } from "./link.ts";

/**
 * The source of a function that gives what `linkSealed` needs for these swaps. The reference takes only the calls that
 * the handout allows, and that it can answer. The student's version takes the rest, as it would once it was mended.
 * Of the reference's modules, the student's code gets only the provided ones in `shared`.
 */
export function linkSwap(
  { reference, preconditions = [], names, stubs, tested }: Swap,
  setting: Setting,
  shared: string[],
): string {
  const { pieces, options } = planFor(reference, setting);
  return `((_scope, _reached, loader) => {
    "use strict";
    const { apply, construct, get } = Reflect;

    let loading = true;
    const refuse = () => { throw new Error("This function cannot take that call."); };
    const trap = (work) => (...args) => (loading ? apply(work, undefined, args) : refuse());
    const traps = { __proto__: null, apply: trap(apply), construct: trap(construct), get: trap(get) };
    const withhold = (original) => (typeof original === "function" ? new Proxy(original, traps) : original);
    const withheld = { ${tested.map((name) => `${name}: withhold`)} };
    const reference = ${linkSealed(pieces, { ...options, exports: [...options.exports, ...names], swaps: tested }).source}(withheld, () => {}, loader);
    const preconditions = { __proto__: null, ...${link(preconditions, names, [], options.layout).source}(reference, () => {}, loader) };
    loading = false;

    const swapFunction = (right, allows, isStub) => (own) => (...args) => {
      const other = isStub ? undefined : own;
      try {
        if (!allows || apply(allows, undefined, args)) return apply(right, undefined, args);
      } catch (error) {
        if (!other) throw error;
      }
      return apply(other ?? refuse, undefined, args);
    };
    // A constant is copied. What holds the reference's own code is not handed over.
    const swap = (right, allows, isStub) => {
      if (typeof right === "function" && !/^class\\b/.test(apply(Function.prototype.toString, right, []))) return swapFunction(right, allows, isStub);
      try {
        const copy = structuredClone(right);
        return () => copy;
      } catch {
        return (own) => own;
      }
    };
    const modules = { __proto__: null };
    for (const file of ${JSON.stringify(shared)}) modules[file] = reference[loader.key][file];
    return { [loader.key]: modules, ${names.map((name) => `${name}: swap(reference.${name}, preconditions.${name}, ${stubs.includes(name)})`)} };
  })`;
}
