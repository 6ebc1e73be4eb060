// A value from assignment.yaml, or from code in another language, is put into a language's own terms before it is used.
import { encode } from "./encode.ts";
import { rewrite, tagOf } from "./tags.ts";
import type { Value } from "./value.ts";

export interface Terms {
  /** What a function gives that returns nothing. */
  nothing: Value;
  /** It tells 2.0 from 2, and has whole numbers of any size and keys of any type. */
  exact: boolean;
  /** The nearest value that the language has. */
  adopt(value: Value): Value;
  /** The same, as it is expected of a student's code. */
  asAnswer(value: Value): Value;
  /** If an answer makes its items only as they are asked for: how code that gives it is made to give them all. */
  listing?(answer: Value): ((code: string, taken: string[]) => string) | undefined;
}

/** With arrays for its tuples and numbers for its floats. */
export function plain(value: Value): Value {
  return rewrite(value, (each) => {
    const tagged = tagOf(each);
    if (tagged?.$ === "float") return encode(Number(tagged.text));
    return tagged?.$ === "tuple" || tagged?.$ === "list" ? tagged.items : each;
  });
}

/** An answer that code gave, made to accept all that it would if it were written in YAML with no tag. */
export function lenient(value: Value): Value {
  return rewrite(value, (each, isKey) => {
    const tagged = tagOf(each);
    return tagged?.$ === "tuple" && !isKey ? tagged.items : each;
  });
}
