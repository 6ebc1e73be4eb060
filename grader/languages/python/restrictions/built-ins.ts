import type { BuiltIns } from "../../../core/restrictions/code.ts";
import { wordSet } from "../../../core/text/words.ts";
import { LIBRARY } from "../imported-paths.ts";
import { BUILT_IN_FUNCTIONS, BUILT_IN_METHODS } from "../syntax/built-ins.ts";
import { SYNTAX_WORDS } from "./steps.ts";

export const BUILT_INS: BuiltIns = {
  types: wordSet("list str dict set tuple frozenset bytes sorted deque List Dict Set Tuple"),
  functions: BUILT_IN_FUNCTIONS,
  methods: BUILT_IN_METHODS,
  properties: new Set(),
  callers: wordSet("__call__ __wrapped__"),
  silent: wordSet("builtins __builtins__"),
  opaque: wordSet("eval exec operator.methodcaller"),
};

const MATH = `acos acosh asin asinh atan atan2 atanh cbrt ceil comb copysign cos cosh degrees dist e erf erfc exp exp2
  expm1 fabs factorial floor fma fmod frexp fsum gamma gcd hypot inf isclose isfinite isinf isnan isqrt lcm ldexp lgamma
  log log10 log1p log2 modf nan nextafter perm pi pow prod radians remainder sin sinh sqrt sumprod tan tanh tau trunc ulp`;

const OTHER_NAMES = `import Counter defaultdict OrderedDict reduce cache lru_cache deepcopy permutations combinations
  product accumulate chain groupby heappush heappop heapify nlargest nsmallest insort mean median mode shuffle choice
  sample randint randrange`;

export function bannable(): string[] {
  const math = [...wordSet(MATH)].map((name) => `math.${name}`);
  return [SYNTAX_WORDS, math, LIBRARY, ...Object.values(BUILT_INS), wordSet(OTHER_NAMES)].flatMap((some) => [...some]);
}
