"""pytest's marks, `param` and `fixture`: what a test file says about its functions as it loads."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from types import FunctionType
from typing import Any


@dataclass(frozen=True, eq=False)
class Mark:
    name: str
    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = field(default_factory=dict[str, Any])

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if len(args) != 1 or kwargs or not isinstance(args[0], FunctionType | type | staticmethod | classmethod):
            return Mark(self.name, self.args + args, self.kwargs | kwargs)
        target: Any = getattr(args[0], "__func__", args[0])
        target.pytestmark = [*marks_of(target), self]
        return args[0]


class Marks:
    """A mark that Dozen does not know is only a label."""

    def __getattr__(self, name: str) -> Mark:
        if name.startswith("_"):
            raise AttributeError(name)
        return Mark(name)


def _listed(marks: Mark | Iterable[Mark]) -> list[Mark]:
    return [marks] if isinstance(marks, Mark) else list(marks)


def marks_of(holder: object) -> list[Mark]:
    return _listed(getattr(holder, "__dict__", {}).get("pytestmark", []))


class Param:
    def __init__(self, *values: Any, marks: Mark | Iterable[Mark] = (), id: str | None = None) -> None:
        self.values, self.marks, self.id = values, _listed(marks), id


@dataclass(eq=False)
class Fixture:
    function: Callable[..., Any]
    scope: str = "function"
    params: Iterable[Any] | None = None
    autouse: bool = False
    ids: Any = None
    name: str | None = None

    def __post_init__(self) -> None:
        self.params = None if self.params is None else list(self.params)


def fixture(function: Callable[..., Any] | None = None, **options: Any) -> Any:
    def declare(function: Callable[..., Any]) -> Fixture:
        return Fixture(function, **options)

    return declare(function) if function else declare
