"""What the rewritten assertions call. It notes each failure as it is made, with the values that were compared."""

import contextlib
import copy
import operator
import sys
from collections.abc import Callable, Iterator
from itertools import islice
from types import WrapperDescriptorType
from typing import Any, NoReturn

from _host import ask

from .approx import Approx

type Values = tuple[object, object] | tuple[()]
# The words for a failed `assert`, and its actual and expected value.
type Outcome = tuple[str, Values]

SCALARS = {type(None), bool, int, float, str}
COLLECTIONS = (list, tuple, set, frozenset)
MOST_PROBED = 1000
MOST_SHOWN = 20_000
LONGEST_REPR = 300
# Nothing is honestly equal to both of a pair.
DECOYS = [
    *[(kind(48_271), kind(-69_621)) for kind in (int, float, str)],
    *[(kind([48_271]), kind([-69_621, 0])) for kind in (list, tuple, set)],
    ({"a": 48_271}, {"b": 0}),
    (object(), object()),
]
OPERATORS: dict[str, tuple[str, Callable[[Any, Any], object]]] = {
    "Eq": ("==", operator.eq),
    "NotEq": ("!=", operator.ne),
    "Lt": ("<", operator.lt),
    "LtE": ("<=", operator.le),
    "Gt": (">", operator.gt),
    "GtE": (">=", operator.ge),
    "Is": ("is", operator.is_),
    "IsNot": ("is not", operator.is_not),
    "In": ("in", lambda item, whole: item in whole),
    "NotIn": ("not in", lambda item, whole: item not in whole),
}
ASSERTS_EQUAL = {
    f"assert{kind}Equal" for kind in ["", "Almost", "MultiLine", "Sequence", "List", "Tuple", "Set", "Dict"]
}
ASSERTS_CONSTANT = {"assertTrue": True, "assertFalse": False, "assertIsNone": None}


class Failed(BaseException):
    """As in pytest, `except Exception` does not catch it."""


class Notes:
    def __init__(self) -> None:
        self.failures: list[tuple[BaseException, Values]] = []
        # These fail the test even if something catches them.
        self.fatal: list[BaseException] = []
        # Every word of the test files, and the names of their modules.
        self.words: set[str] = set()
        self.modules: set[str] = set()
        # A student's own tests earn only by what they assert themselves.
        self.wants_honesty = True
        self.is_loading = True


notes = Notes()


def noted[Error: BaseException](error: Error, values: Values = ()) -> Error:
    if not any(error is known for known, _ in notes.failures):
        parts = list(islice(_parts(values), MOST_SHOWN))
        plain = len(parts) < MOST_SHOWN and all(map(_is_plain, parts))
        # The test's clean-up may change them.
        notes.failures.append((error, copy.deepcopy(values) if plain else ()))
    return error


def fatal(error: BaseException) -> NoReturn:
    notes.fatal.append(error)
    raise error


class Missing:
    """Stands for what a top-level statement failed to make. It may be put in a table, but no test may use it."""

    def __init__(self, error: BaseException) -> None:
        self.__dict__["@error"] = error

    def use(self, *_args: object, **_keywords: object) -> Any:
        return self if notes.is_loading else fatal(self.__dict__["@error"])

    def __getattr__(self, name: str) -> Any:
        if notes.is_loading and name.startswith("_"):
            raise AttributeError(name)
        return self.use()

    def refuse(self, *_args: object) -> NoReturn:
        fatal(self.__dict__["@error"])

    __call__ = use
    __eq__ = __ne__ = __bool__ = __iter__ = __getitem__ = __instancecheck__ = __mro_entries__ = refuse  # pyright: ignore
    __hash__ = object.__hash__  # pyright: ignore[reportAssignmentType]


def honest[T](value: T) -> T:
    """Refuses a value that would be found equal to anything, or that holds one."""
    if type(value) not in SCALARS and notes.wants_honesty:
        for part in islice(_parts(value), MOST_PROBED):
            if type(part) not in SCALARS and _equals_everything(part):
                ask("lacks", "comparing an object that claims to equal everything")
                fatal(noted(Failed(f"A {type(part).__name__} object claims to equal everything. Mend its __eq__.")))
    return value


def _has_own_equality(value: object) -> bool:
    kind = type(value)
    return not isinstance(kind.__eq__, WrapperDescriptorType) or not isinstance(kind.__ne__, WrapperDescriptorType)


def _is_for_matching(kind: type) -> bool:
    """Whether the tests themselves make such objects."""
    if kind.__module__ == "unittest.mock":
        return ("ANY" if kind.__name__ == "_ANY" else "mock") in notes.words
    return kind.__module__ in notes.modules or (kind is Approx and "approx" in notes.words)


def _equals_everything(value: object) -> bool:
    if not _has_own_equality(value) or _is_for_matching(type(value)):
        return False
    for first, second in DECOYS:
        with contextlib.suppress(Exception):
            if value == first and value == second:
                return True
        with contextlib.suppress(Exception):
            if value != first or value != second:
                continue
            return True
    return False


def _parts(root: object) -> Iterator[object]:
    """A value, and all that comparing it may compare. One that holds itself goes on for ever."""
    waiting: list[Iterator[object]] = [iter([root])]
    while waiting:
        for value in waiting[-1]:
            yield value
            kind = type(value)
            if kind in SCALARS:
                continue
            if issubclass(kind, dict):
                waiting.append(iter([*dict.keys(value), *dict.values(value)]))  # pyright: ignore
            elif base := next((each for each in COLLECTIONS if issubclass(kind, each)), None):
                waiting.append(base.__iter__(value))  # pyright: ignore
            elif _has_own_equality(value) and not _is_for_matching(kind) and kind is not Missing:
                with contextlib.suppress(AttributeError):
                    waiting.append(iter([*object.__getattribute__(value, "__dict__").values()]))
            break
        else:
            waiting.pop()


def _is_plain(value: object) -> bool:
    return type(value) in SCALARS or type(value) in (dict, *COLLECTIONS)


def shown(value: object) -> str:
    try:
        text = repr(value)
    except Exception:
        text = f"<{type(value).__name__} object>"
    return text if len(text) <= LONGEST_REPR else f"{text[:LONGEST_REPR]}..."


def _present(*values: object) -> None:
    for value in values:
        if type(value) is Missing:
            value.refuse()


def call(method: Callable[..., Any], name: str, flipped: bool, /, *args: Any, **keywords: Any) -> Any:
    """Calls a method such as `assertEqual`."""
    _present(*args)
    if "Equal" in name or name == "assertIn":
        for value in (*args, *keywords.values()):
            honest(value)
    try:
        return method(*args, **keywords)
    except AssertionError as error:
        values: Values = ()
        sides = list(args[:2])
        if name in ASSERTS_CONSTANT and sides:
            values = sides[0], ASSERTS_CONSTANT[name]
        elif (name in ASSERTS_EQUAL and len(sides) == 2) or (name == "assertIs" and _is_singleton(*sides)):
            values = (sides[1], sides[0]) if flipped else (sides[0], sides[1])
        if not is_from_tested_code(error):
            noted(error, values)
        raise


def _is_singleton(*values: object) -> bool:
    return len(values) == 2 and any(value is None or type(value) is bool for value in values)


def compare(kind: str, flipped: bool, left: Any, right: Any) -> Outcome | None:
    _present(left, right)
    sign, holds = OPERATORS[kind]
    if kind in ("Eq", "NotEq", "In"):
        honest(left), honest(right)  # pyright: ignore[reportUnusedExpression]
    if holds(left, right):
        return None
    actual, expected = (right, left) if flipped else (left, right)
    values = actual, expected.expected if type(expected) is Approx else expected
    is_equality = kind == "Eq" or (kind == "Is" and _is_singleton(left, right))
    return f"assert {shown(left)} {sign} {shown(right)}", values if is_equality else ()


def truth(text: str, wanted: bool, is_answer: bool, value: object) -> Outcome | None:
    """`is_answer` means that the value is the tested code's, and not one that the test worked out."""
    if bool(value) is wanted:
        return None
    return f"assert {text}", (value, wanted) if is_answer and _is_singleton(value, value) else ()


def failure(outcome: Outcome, *message: object) -> AssertionError:
    text, values = outcome
    return noted(AssertionError(" : ".join([text, *map(str, message)])), values)


def is_tested_code(names: dict[str, Any]) -> bool:
    """Goes by a frame's globals, since its code may be sealed."""
    module = str(names.get("__name__"))
    package = module.partition(".")[0]
    is_library = (
        package == "_dozen" or package in sys.stdlib_module_names and "/work/" not in str(names.get("__file__"))
    )
    return module not in notes.modules and not is_library


def is_from_tested_code(error: BaseException) -> bool:
    """An `assert` of the student's own is a crash like any other."""
    entry = error.__traceback__
    while entry and entry.tb_next:
        entry = entry.tb_next
    return entry is not None and is_tested_code(entry.tb_frame.f_globals)
