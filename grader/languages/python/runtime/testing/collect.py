"""Lists the tests of a module as pytest does, which finds those of `unittest` too."""

import inspect
import itertools
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from types import FunctionType, ModuleType
from typing import Any

from .assertions import notes, shown
from .fixtures import Visible, lack, reached_from, visible_with, wanted_by
from .marks import Mark, Param, marks_of

LONGEST_LABEL = 40


@dataclass
class Test:
    """One row of a function's table is a test of its own."""

    classes: list[type]
    attribute: str
    function: Any
    marks: list[Mark]
    visible: Visible
    # Its place in each of the tables, and what it is called there.
    places: list[str] = field(default_factory=list[str])
    labels: list[str] = field(default_factory=list[str])
    given: dict[str, Any] = field(default_factory=dict[str, Any])
    params: dict[str, Any] = field(default_factory=dict[str, Any])
    # The parameters to fill, and all the fixtures to make.
    wanted: list[str] = field(default_factory=list[str])
    fixtures: list[str] = field(default_factory=list[str])

    @property
    def id(self) -> str:
        """A row goes by its place, since its values may come from the tested code."""
        return "::".join([*(each.__name__ for each in self.classes), self.attribute]) + _bracketed(self.places)

    @property
    def name(self) -> str:
        return self.attribute + _bracketed(self.labels)

    @property
    def is_skipped(self) -> bool:
        """A test that is expected to fail says nothing of what is right."""
        flags = ("__unittest_skip__", "__unittest_expecting_failure__")
        flagged = any(getattr(each, flag, False) for each in (self.function, *self.classes) for flag in flags)
        return flagged or any(self._skips(mark) for mark in self.marks)

    def _skips(self, mark: Mark) -> bool:
        if mark.name not in ("skipif", "xfail"):
            return mark.name == "skip"
        conditions = mark.args or [mark.kwargs.get("condition", True)]
        return any(eval(each, {"sys": sys}) if isinstance(each, str) else each for each in conditions)


def _bracketed(parts: list[str]) -> str:
    return f"[{'-'.join(parts)}]" if parts else ""


def is_test_case(kind: type) -> bool:
    return "unittest" in sys.modules and issubclass(kind, sys.modules["unittest"].TestCase)


def collect(module: ModuleType, visible: Visible, errors: list[BaseException]) -> list[Test]:
    """A function whose table cannot be read costs only itself, and adds to `errors`."""
    for hook in ("load_tests", "pytest_generate_tests"):
        if hook in vars(module):
            lack(hook)
    tests: list[Test] = []
    for test in _tests_in(vars(module), [], marks_of(module), visible):
        try:
            tests += list(_rows_of(test))
        except Exception as error:
            errors.append(error)
    return tests


def _tests_in(names: dict[str, Any], classes: list[type], marks: list[Mark], outer: Visible) -> Iterator[Test]:
    visible = visible_with(outer, names)
    is_case = bool(classes) and is_test_case(classes[-1])
    seen: set[type] = set()
    for name, value in sorted(names.items()) if is_case else list(names.items()):
        function = value.__func__ if type(value) in (staticmethod, classmethod) else value
        # The tested code may have tests of its own, which a star would import.
        if not classes and getattr(value, "__module__", None) not in notes.modules:
            continue
        if isinstance(value, type):
            if is_case or value in seen or not _holds_tests(name, value):
                continue
            seen.add(value)
            members = {key: member for base in reversed(value.__mro__[:-1]) for key, member in vars(base).items()}
            inherited = [mark for base in value.__mro__ for mark in marks_of(base)]
            yield from _tests_in(members, [*classes, value], inherited + marks, visible)
        elif name.startswith("test") and (type(function) is FunctionType or (is_case and callable(function))):
            test = Test(classes, name, function, marks_of(function) + marks, visible)
            if not is_case:
                test.wanted = wanted_by(function, bool(classes) and type(value) is not staticmethod)
            yield test


def _holds_tests(name: str, kind: type) -> bool:
    is_named = name.startswith("Test") and kind.__init__ is object.__init__
    return getattr(kind, "__test__", True) and not inspect.isabstract(kind) and (is_named or is_test_case(kind))


@dataclass
class Table:
    names: list[str]
    rows: list[Param]
    ids: Any
    # Those of the names whose values go to a fixture.
    indirect: list[str]

    def label(self, index: int) -> str:
        row = self.rows[index]
        written = row.id or (self.ids[index] if isinstance(self.ids, list) else None)
        return str(written or "-".join(self._label_of(value) for value in row.values))

    def _label_of(self, value: Any) -> str:
        chosen = self.ids(value) if callable(self.ids) else None
        value = value if chosen is None else chosen
        text = value.__name__ if isinstance(value, type | FunctionType) else shown(value)
        text = text[1:-1] if type(value) is str and value else text
        text = type(value).__name__ if text.startswith("<") and type(value) is not str else text
        return text if len(text) <= LONGEST_LABEL else f"{text[:LONGEST_LABEL]}..."


def _table(argnames: Any, argvalues: Any, indirect: Any = False, ids: Any = None, scope: object = None) -> Table:
    names = argnames.replace(",", " ").split() if isinstance(argnames, str) else list(argnames)
    is_single = isinstance(argnames, str) and len(names) == 1
    rows = [row if type(row) is Param else Param(row) if is_single else Param(*row) for row in argvalues]
    if any(len(row.values) != len(names) for row in rows):
        raise ValueError(f"Each row of parametrize needs a value for each of: {', '.join(names)}")
    listed = ids if ids is None or callable(ids) else list(itertools.islice(ids, len(rows)))
    return Table(names, rows, listed, names if indirect is True else list(indirect or []))


def _rows_of(test: Test) -> Iterator[Test]:
    tables = [_table(*mark.args, **mark.kwargs) for mark in test.marks if mark.name == "parametrize"]
    tabled = [name for table in tables for name in table.names]
    direct = [name for table in tables for name in table.names if name not in table.indirect]
    automatic = [name for name, namesakes in test.visible.items() if any(each.autouse for each in namesakes)]
    used = [name for mark in test.marks if mark.name == "usefixtures" for name in mark.args]
    test.fixtures = reached_from([*automatic, *used, *test.wanted], test.visible, direct)
    fixtures = {name: test.visible[name][-1] for name in test.fixtures if name in test.visible and name not in tabled}
    own = [_table(name, each.params, True, each.ids) for name, each in fixtures.items() if each.params is not None]
    tables = own + tables
    for places in itertools.product(*(range(len(table.rows)) for table in tables)):
        row = replace(test, places=list(map(str, places)), labels=[], given={}, params={})
        for table, place in zip(tables, places, strict=True):
            row.labels.append(table.label(place))
            row.marks = table.rows[place].marks + row.marks
            for name, value in zip(table.names, table.rows[place].values, strict=True):
                (row.params if name in table.indirect else row.given)[name] = value
        yield row
