import { beforeAll, expect, test } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { loadPython } from "../language.ts";

let language;
beforeAll(async () => void (language = await loadPython(nodeHost)));

test.each([
  ["from lab import a, b as c\nfrom other import d", ["a", "b"]],
  ["import lab as m\nm.a()\nother.b\ngetattr(m, 'c')\npatch('lab.d.e')\nopen('lab.py')", ["c", "d", "a"]],
  ["from lab import *\nimport os\ndef test(x):\n    y = a(x, os)  # b\n    return y", ["a"]],
  ["import lab\ngetattr(lab, name)", undefined],
  ["import labs", []],
])("the names that tests use: %j", (tests, names) => {
  expect(language.namesUsed(tests, "lab.py")?.toSorted()).toEqual(names?.toSorted());
});

test("a test file that does not compile is broken at its line", () => {
  expect(language.compileTests("t.py", "\ufeffx = 1\r\ndef test(:\r\n").broken).toMatchObject([{ line: 2 }]);
});

const SOLUTION = `"""SECRET."""
import secret_module
from dataclasses import dataclass
from enum import Enum
from functools import cache
from math import gcd
SECRET_TABLE = {1: "SECRET"}
LIMIT = 4242
class Suit(Enum):
    HEARTS = "SECRET"
@dataclass
class Card:
    suit: Suit
    seen: bool = False
class Empty(Exception):
    def __init__(self): super().__init__("SECRET")
class Deck:
    SECRET_ORDER = [1]
    def __len__(self): return 4242
    def __repr__(self): return "SECRET"
    def draw(self) -> Card: return self.secret_helper()
    def secret_helper(self): pass
    @property
    def size(self): return 4242
@cache
def score(hand, table=SECRET_TABLE, bonus: int = 2):  # SECRET
    """SECRET"""
    return secret_helper(hand)
def secret_helper(hand): return 4242
twice = lambda x: 4242 * x
print("SECRET")
`;

test("a starter has the names that are asked for, their types, and nothing else", () => {
  const starter = language.starterFrom(SOLUTION, ["score", "Deck", "LIMIT", "twice", "Empty", "gcd"], ["draw", "size"]);
  expect(starter).not.toMatch(/secret|4242|cache|gcd|__repr__/i);
  expect(starter).toContain("def score(hand, table=None, bonus: int = 2):");
  expect(starter).toContain("@dataclass\nclass Card:\n    suit: Suit\n    seen: bool = False");
  expect(starter).toContain("LIMIT = None");
  expect(
    language
      .callables(starter)
      .map(({ name }) => name)
      .join(" "),
  ).toBe("LIMIT Suit Card Empty Empty.constructor Deck Deck.__len__ Deck.draw Deck.size score twice");
});

test("with no names, a starter has the public functions and classes", () => {
  const starter = language.starterFrom("TABLE = [7]\ndef _helper(): return 7\nasync def f(*a): return 7\nf()\n");
  expect(starter).toBe('async def f(*a):\n    """TODO: replace this line with one that says what f does."""\n');
});
