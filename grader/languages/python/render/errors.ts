const FROM_NONE =
  "None is what a function gives when it returns nothing, and what append(), sort() and print() give, so look at where this value came from.";

/** The errors that beginners' code raises most, each with what it usually means. The first that matches is told. */
const MEANINGS: [RegExp, string][] = [
  [
    /^IndexError: list assignment/,
    "The code stores at a position that the list does not have yet. Assigning never makes a list longer: append() does.",
  ],
  [/^IndexError: (pop from|Cannot choose from)/i, "The code takes an item from a list that has no such item left."],
  [
    /^IndexError/,
    "An index is past the end. Positions start at 0, so the last is len(...) - 1. Check the index before it is used.",
  ],
  [/^KeyError/, 'The dict or set does not hold that key. Test for it first with "in", or read a dict with get().'],
  [
    /^UnboundLocalError/,
    "The function assigns to this variable somewhere, which makes it local, but reads it before it has a value. Check its spelling. If that is right, give it one first, on every path through the ifs and loops.",
  ],
  [
    /^NameError: name '(true|false|null|none)'/,
    "Python spells these True, False and None, each with a capital letter.",
  ],
  [
    /^NameError/,
    "That name has no value where it is used. Check its spelling and its capital letters, and that it was assigned, defined or imported first. Text needs quotes.",
  ],
  [/^(Type|Attribute)Error: .*\bNoneType\b/, `The code uses a value that is None. ${FROM_NONE}`],
  [
    /^TypeError: '(str|tuple)' object (does not|doesn't) support item/,
    "A string or a tuple cannot be changed in place. Build a new one, and store that where the old one was.",
  ],
  [
    /^TypeError: '(function|method|builtin_function_or_method)' object is not (subscriptable|iterable)/,
    "A function is used as if it were a list. To call it, put its arguments in round brackets.",
  ],
  [
    /^TypeError: .*(not subscriptable|does not support item assignment)/,
    "The code puts [ ] after something that has no positions, such as a number. There may be one [ ] too many.",
  ],
  [
    /^TypeError: 'module' object is not callable/,
    "That is the name of a module. Call one of its functions, as in random.randrange(6).",
  ],
  [
    /^TypeError: .* is not callable/,
    "The code calls something that is not a function. An index needs [ ] and not ( ), and a variable that is named like a function, such as list or sum, hides that function.",
  ],
  [
    /^(Type|Value)Error: .*(cannot unpack|values to unpack)/,
    "The names to the left of = or of in do not match the values: there must be exactly one value for each name.",
  ],
  [
    /^TypeError: .*(not iterable|not a container)/,
    "The code loops over, or looks in, something that has no items. To count up to a number n, loop over range(n).",
  ],
  [/^TypeError: .*has no len\(\)/, "len() needs something with items, such as a list or a string, and this is not."],
  [
    /^TypeError: .*(indices must be integers.*float|'float' object cannot be interpreted|non-int of type 'float')/,
    "A whole number is needed here, and this is a float. Dividing with / always gives a float, even 4 / 2.",
  ],
  [
    /^TypeError: .*indices must be integers.*tuple/,
    "A list takes one index in each pair of brackets: write [row][col], and not [row, col].",
  ],
  [
    /^TypeError: .*indices must be integers/,
    'An index must be a whole number. "for item in items" gives the items themselves, and not their positions.',
  ],
  [
    /^TypeError: .*cannot be interpreted as an integer/,
    "A whole number is needed here. For the positions of a list, write range(len(items)).",
  ],
  [
    /^TypeError: .*(can only concatenate|unsupported operand|can't multiply|bad operand)/,
    "The operator does not work on values of these types. str() makes text of a number, and int() a number of text.",
  ],
  [
    /^TypeError: .*not supported between/,
    "Values of these two types cannot be compared. Often one is text where a number was meant, or a whole list where one item was.",
  ],
  [
    /^TypeError: .*(required (positional|keyword-only) argument|takes .*argument|unexpected keyword|multiple values|expected .*argument)/,
    "The arguments of a call do not match the function's parameters. Compare the two, one by one.",
  ],
  [/^TypeError: .*unhashable/, "A list cannot be in a set, or be a dict's key. A tuple such as (row, col) can."],
  [/^TypeError/, "A value is of a type that does not work here. Print it, and its type(), just before this line."],
  [
    /^AttributeError: module/,
    "The module has nothing of that name. Check the spelling, and that no variable has the module's name.",
  ],
  [
    /^AttributeError: '(function|builtin_function_or_method)' object/,
    'The name before the dot is a function. After "from random import *", call randrange() with no "random." before it.',
  ],
  [
    /^AttributeError/,
    "The value before the dot has nothing of that name. Check the spelling, and that the value is of the type that you think.",
  ],
  [
    /^ZeroDivisionError/,
    "The code divides by 0, or takes a remainder by 0. Often that is the length of an empty list.",
  ],
  [
    /^ValueError: (invalid literal for int|could not convert string)/,
    "That text is not a number. int() takes only digits, with no letter or decimal point, and not an empty string.",
  ],
  [
    /^ValueError: empty range/,
    "There is no number to choose from. randrange(a, b) needs a to be less than b, and randint(a, b) needs a to be at most b.",
  ],
  [/^ValueError: Sample larger/, "The code asks for more different items than there are to choose from."],
  [
    /^ValueError: .*(not in list|not in tuple|substring not found)/,
    'The code looks for an item that is not there. Test for it first with "in".',
  ],
  [/^ValueError: (min|max)\(\).*empty/, "An empty list has no least or greatest item. Deal with that case first."],
  [
    /^RecursionError/,
    "A function that calls itself needs a case in which it stops, and every call must come closer to it.",
  ],
  [
    /^RuntimeError: .*changed size during iteration/,
    "The loop adds to or removes from the dict or set that it is going through. Loop over a copy, such as list(items).",
  ],
  [
    /^EOFError/,
    "The code calls input(), but nobody types while it is checked. A function gets its values from its parameters.",
  ],
  [
    /^SystemExit/,
    "The code calls exit() or quit(), which ends the whole program. To leave only the function, use return.",
  ],
  [
    /^(ModuleNotFound|Import)Error/,
    "That cannot be imported here. Check the spelling. Only Python's standard library is there when your code is checked.",
  ],
  [/^AssertionError/, "The condition of an assert is false here, though the handout allows this call."],
  [/^NotImplementedError/, "This function has not been written yet."],
];

/** The error may stand within a sentence, as it does for code that fails as it loads. */
export function explainError(text: string): string | undefined {
  const error = /\b\w*(Error|Exception|Exit)\b.*/s.exec(text)?.[0] ?? "";
  return MEANINGS.find(([pattern]) => pattern.test(error))?.[1];
}
