"""Finds and makes the pytest fixtures that a test asks for."""

import contextlib
import inspect
import sys
from collections.abc import Callable, Iterable
from types import AsyncGeneratorType, CoroutineType, GeneratorType, SimpleNamespace
from typing import Any, NoReturn

from _host import ask

from .marks import Fixture

# The fixtures that a test can see, by name. Of those with one name, the nearest comes last.
type Visible = dict[str, list[Fixture]]


def visible_with(outer: Visible, names: dict[str, Any]) -> Visible:
    own = {value.name or name: value for name, value in names.items() if type(value) is Fixture}
    return outer | {name: [*outer.get(name, []), fixture] for name, fixture in own.items()}


def wanted_by(function: Callable[..., Any], is_method: bool) -> list[str]:
    """The parameters that fixtures or a table must fill."""
    parameters = [*inspect.signature(function).parameters.values()][is_method:]
    named = [p.name for p in parameters if p.default is p.empty and p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    # Each `@patch` that makes a mock fills one.
    patches = getattr(function, "patchings", [])
    return named[sum(not p.attribute_name and p.new is sys.modules["unittest.mock"].DEFAULT for p in patches) :]


def _is_method(fixture: Fixture) -> bool:
    return next(iter(inspect.signature(fixture.function).parameters), "") in ("self", "cls")


def reached_from(names: Iterable[str], visible: Visible, given: Iterable[str]) -> list[str]:
    """These fixtures and those that they ask for, the longest-lived first. `given` take the place of fixtures."""
    reached = list(dict.fromkeys(names))
    for name in reached:
        for fixture in [] if name in given else visible.get(name, []):
            reached += [each for each in wanted_by(fixture.function, _is_method(fixture)) if each not in reached]
    return sorted(reached, key=lambda name: name not in visible or visible[name][-1].scope == "function")


def lack(what: str) -> NoReturn:
    ask("lacks", what)
    raise LookupError(f"Dozen does not have {what}.")


class Lifetime(contextlib.ExitStack):
    """What has been set up for a test, a class or the file, with what undoes it."""

    def __init__(self) -> None:
        super().__init__()
        self.made: dict[object, Any] = {}


class Request:
    """Makes the fixtures of one test. A fixture that asks for `request` gets a copy with its own scope and param."""

    def __init__(self, name: str, instance: object, visible: Visible, lifetimes: dict[str, Lifetime]) -> None:
        self.node = SimpleNamespace(name=name)
        self.instance, self.cls = instance, instance and type(instance)
        self.scope = "function"
        self._visible, self._lifetimes = visible, lifetimes
        # What the test's row gives it, and what that gives to its fixtures.
        self.given: dict[str, Any] = {}
        self.params: dict[str, Any] = {}

    def __getattr__(self, name: str) -> NoReturn:
        if name != "param" and not name.startswith("_"):
            ask("lacks", f"request.{name}")
        raise AttributeError(f"'request' has no attribute '{name}'")

    def _lifetime(self, scope: str) -> Lifetime:
        return self._lifetimes.get(scope, self._lifetimes["module"])

    def addfinalizer(self, finalizer: Callable[[], object]) -> None:
        self._lifetime(self.scope).callback(finalizer)

    def getfixturevalue(self, argname: str) -> Any:
        if argname in self.given or argname == "request":
            return self.given.get(argname, self)
        return self._make(argname, self._visible.get(argname, []))

    def _make(self, name: str, namesakes: list[Fixture]) -> Any:
        if not namesakes:
            lack(f"the fixture {name}")
        *outer, fixture = namesakes
        lifetime, key = self._lifetime(fixture.scope), (fixture, id(self.params.get(name)))
        if key in lifetime.made:
            return lifetime.made[key]
        own = object.__new__(Request)
        vars(own).update(vars(self), scope=fixture.scope, fixturename=name)
        vars(own).pop("param", None)
        if name in self.params:
            vars(own)["param"] = self.params[name]
        is_method = _is_method(fixture)
        wanted = wanted_by(fixture.function, is_method)
        arguments = {each: own._make(name, outer) if each == name else own.getfixturevalue(each) for each in wanted}
        value = fixture.function(*[self.instance][:is_method], **arguments)
        if type(value) in (CoroutineType, AsyncGeneratorType):
            lack("async fixtures")
        if type(value) is GeneratorType and inspect.isgeneratorfunction(fixture.function):
            lifetime.callback(next, value, None)
            value = next(value)
        lifetime.made[key] = value
        return value
