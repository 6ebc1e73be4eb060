// The code under test shares its built-ins with the tests, and hands them values of its own making.
import { addCustomEqualityTesters } from "@vitest/expect";
import { util } from "chai";
import { put, unbind } from "../../../../../core/values/originals.ts";
import { lockBuiltIns } from "../lock.ts";
import { failure } from "./failures.ts";
import type { Matchers } from "./jest.ts";
import type { Settings } from "./protocol.ts";
import { world } from "./world.ts";

/** No verdict rests on these, and tests replace them in more ways than can be read from their text. */
const ALWAYS_OPEN = ["Math.random", "Date", "Date.now", "Object.prototype.constructor"];

export function guardBuiltIns({ replaced, sealed }: Settings): void {
  const open = [...ALWAYS_OPEN, ...replaced].map((path) => {
    const steps = path.split(".");
    const name = steps.pop();
    return { name, owner: steps.reduce((found, step) => Object(found)[step], world) };
  });
  // What Node adds to the language is in lower case, or is a getter.
  const isNodes = (name: PropertyKey): boolean =>
    /^[a-z]/.test(String(name)) ? !/^((is|parse)[A-Z]|undefined)/.test(String(name)) : !ownValue(world, name);

  const fileOf = unbind(Object.getOwnPropertyDescriptor(Function.prototype, "fileName")!.get!);
  const sourceOf = unbind(Function.prototype.toString);
  for (const name of ["fileName", "lineNumber", "columnNumber"]) Reflect.deleteProperty(Function.prototype, name);
  lockBuiltIns(
    {
      // A test may read a student's function. Nothing may read a test, or the code that a student's tests are run on.
      sourceOf: (fn) => (!sealed && fileOf(fn) === "student" ? sourceOf(fn) : undefined),
      isOpen: (owner, name) => open.some((each) => each.owner === owner && [name, "*"].includes(each.name!)),
      isApart: (owner, name) => owner === world && isNodes(name),
    },
    world,
  );
}

const ownValue = (owner: object, name: PropertyKey): unknown => Object.getOwnPropertyDescriptor(owner, name)?.value;

/** The build has seen to objects that claim to be matchers. These are the other ways to pass for any value. */
export function refuseImpostors(matchers: Matchers): void {
  // Two sets are compared by what the first one's iterator gives.
  const isForged = (value: unknown): boolean =>
    [Set, Map].some(
      (kind) =>
        Object(value).constructor === kind &&
        (Object.getPrototypeOf(value) !== kind.prototype || Object.hasOwn(value as object, Symbol.iterator)),
    );
  addCustomEqualityTesters([
    (a, b) => (typeof a === "object" && a !== b && (isForged(a) || isForged(b)) ? false : undefined),
  ]);

  // Chai asks an error's message whether it holds a text.
  const checked = (error: unknown): unknown => {
    const { message } = Object(error);
    if (message instanceof Object) throw failure("expected an error whose message is text");
    if (error instanceof Object && message !== undefined && !ownValue(error, "message")) {
      if (Object.isExtensible(error)) put(error, "message", message, false);
    }
    return error;
  };
  const { toThrow } = matchers;
  matchers.toThrow = matchers.toThrowError = function (...args) {
    const actual = util.flag(this as object, "object");
    if (typeof actual !== "function") return (checked(actual), toThrow.apply(this, args));
    let thrown: unknown[] = [];
    try {
      actual();
    } catch (error) {
      // To lack a function is not to throw the error that it should.
      if (error instanceof SyntaxError && error.message.startsWith("The requested module")) throw error;
      thrown = [checked(error)];
    }
    util.flag(this as object, "object", function call(): void {
      for (const error of thrown) throw error;
    });
    return toThrow.apply(this, args);
  };
}
