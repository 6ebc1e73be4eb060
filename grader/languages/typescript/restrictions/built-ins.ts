// These are written out, and not read from the host, so that every release of Node and every browser gives the same mark.
import type { BuiltIns } from "../../../core/restrictions/code.ts";
import { wordSet } from "../../../core/text/words.ts";
import { NODE_MODULES } from "../runtime/resolve.ts";
import { SYNTAX_WORDS } from "./steps.ts";

const MATH = `abs acos acosh asin asinh atan atanh atan2 ceil cbrt expm1 clz32 cos cosh exp floor fround hypot imul log
  log1p log2 log10 max min pow random round sign sin sinh sqrt tan tanh trunc E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2`;

/** Those of Object, Array, String, RegExp and Number. */
const STATICS = `length name prototype assign getOwnPropertyDescriptor getOwnPropertyDescriptors getOwnPropertyNames
  getOwnPropertySymbols hasOwn is preventExtensions seal create defineProperties defineProperty freeze getPrototypeOf
  setPrototypeOf isExtensible isFrozen isSealed keys entries fromEntries values isArray from of fromCharCode
  fromCodePoint raw input lastMatch lastParen leftContext rightContext isFinite isInteger isNaN isSafeInteger parseFloat
  parseInt MAX_VALUE MIN_VALUE NaN NEGATIVE_INFINITY POSITIVE_INFINITY MAX_SAFE_INTEGER MIN_SAFE_INTEGER EPSILON`;

const METHODS = `at concat copyWithin fill find findIndex findLast findLastIndex lastIndexOf pop push reverse shift
  unshift slice sort splice includes indexOf join keys entries values forEach filter flat flatMap map every some reduce
  reduceRight toLocaleString toString toReversed toSorted toSpliced with anchor big blink bold charAt charCodeAt
  codePointAt endsWith fontcolor fontsize fixed isWellFormed italics link localeCompare match matchAll normalize padEnd
  padStart repeat replace replaceAll search small split strike sub substr substring sup startsWith toWellFormed trim
  trimStart trimLeft trimEnd trimRight toLocaleLowerCase toLocaleUpperCase toLowerCase toUpperCase valueOf get set has
  delete clear add exec dotAll flags global hasIndices ignoreCase multiline source sticky unicode compile test
  unicodeSets toExponential toFixed toPrecision`;

export const BUILT_INS: BuiltIns = {
  types: wordSet("Array String Map Set RegExp Number ReadonlyArray"),
  functions: wordSet(`${MATH} ${STATICS}`),
  methods: wordSet(METHODS),
  properties: wordSet("length size"),
  callers: wordSet("call apply bind"),
  silent: wordSet("globalThis global window prototype"),
  opaque: wordSet("eval Function Reflect.get"),
};

const OTHER_NAMES = `import require Object JSON parse stringify Date BigInt Boolean Promise Symbol Error WeakMap WeakSet
  Intl console structuredClone setTimeout setInterval`;

export function bannable(): string[] {
  const modules = NODE_MODULES.map((name) => name.split("/")[0]);
  const math = [...wordSet(MATH)].map((name) => `Math.${name}`);
  return [SYNTAX_WORDS, math, modules, ...Object.values(BUILT_INS), wordSet(OTHER_NAMES)].flatMap((some) => [...some]);
}
