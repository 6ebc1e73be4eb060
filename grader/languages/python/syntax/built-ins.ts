import { wordSet } from "../../../core/text/words.ts";

export const BUILT_IN_FUNCTIONS = wordSet(
  `abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex copyright
  credits delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals hasattr hash
  help hex id input int isinstance issubclass iter len license list locals map max memoryview min next object oct open
  ord pow print property quit range repr reversed round set setattr slice sorted staticmethod str sum super tuple type
  vars zip`,
);

/** Those of lists, strings, dicts, sets and deques. */
export const BUILT_IN_METHODS = wordSet(
  `add append appendleft capitalize casefold center clear copy count difference discard encode endswith extend find
  format fromkeys get index insert intersection isalnum isalpha isdecimal isdigit isdisjoint islower isnumeric isspace
  issubset issuperset istitle isupper items join keys ljust lower lstrip partition pop popitem popleft remove
  removeprefix removesuffix replace reverse rfind rindex rjust rotate rpartition rsplit rstrip setdefault sort split
  splitlines startswith strip swapcase symmetric_difference title translate union update upper values zfill`,
);

const OTHERS = wordSet(
  `Ellipsis NotImplemented BaseExceptionGroup ExceptionGroup GeneratorExit KeyboardInterrupt StopAsyncIteration
  StopIteration SystemExit`,
);

/** Any name that could be an exception's passes, since each version of Python and each system adds some. */
export function mayBeBuiltIn(name: string): boolean {
  return BUILT_IN_FUNCTIONS.has(name) || OTHERS.has(name) || /^__.*__$|(Error|Exception|Warning)$/.test(name);
}
