"""Answers a game's calls. crossing.ts is the other half, and says how values are written."""

import json
import math
from functools import reduce
from typing import Any

type Container = list[Any] | dict[Any, Any] | set[Any]

_LARGEST_EXACT = 2**53
_ABSENT = object()

# The objects that the game holds, by handle.
_held: dict[int, object] = {}
# The last table that came: each row's kind, its items, and the places of those that are tagged.
_rows: list[tuple[str, list[Any], list[int]]] = []


def hold(value: object) -> int:
    _held[id(value)] = value
    return id(value)


def answer(request: str) -> str:
    head, _, table = request.partition("\n")
    handle, path, args, has_table = json.loads(head)
    if table:
        _rows[:] = [
            (kind, items, [at for at, item in enumerate(items) if type(item) is list])
            for kind, items in json.loads(table)
        ]
    given = _build() if has_table else []
    before = [container.copy() for container in given]
    writer = _Writer(given)

    if args is None:
        found = getattr(reduce(getattr, path[:-1], _held[handle]), path[-1], _ABSENT)
        result = ["absent"] if found is _ABSENT else ["callable"] if callable(found) else writer.item(found)
    else:
        function: Any = reduce(getattr, path, _held[handle])
        result = writer.item(function(*[_read(arg, given) for arg in args]))
    changed = [] if given == before else [at for at, old in enumerate(before) if given[at] != old]
    return json.dumps([result, writer.rows(changed)])


def _build() -> list[Any]:
    given: list[Any] = [items.copy() if kind == "list" else set() if kind == "set" else {} for kind, items, _ in _rows]
    others: list[tuple[Any, list[Any]]] = []
    for container, (kind, items, tagged) in zip(given, _rows, strict=True):
        if kind != "list":
            others.append((container, items))
        elif tagged:
            for at in tagged:
                container[at] = _read(items[at], given)
    # These come last, since a list must be complete before it can be made a key.
    for container, items in others:
        values = [_read(item, given) for item in items]
        if isinstance(container, set):
            container.update(map(_as_key, values))
        else:
            container.update(zip(map(_as_key, values[::2]), values[1::2], strict=True))
    return given


def _as_key(value: Any) -> object:
    return tuple(map(_as_key, value)) if type(value) is list else value


def _read(item: Any, given: list[Container]) -> object:
    if type(item) is not list:
        return item
    tag, content = item
    if tag == "row":
        return given[content]
    return _held[content] if tag == "held" else int(content) if tag == "int" else float(content)


class _Writer:
    def __init__(self, given: list[Container]) -> None:
        self.containers: list[Any] = given.copy()
        self.first_new = len(given)
        self.places: dict[int, int] = {}

    def item(self, value: object) -> object:
        if value is None or isinstance(value, str):
            return value
        if isinstance(value, int):
            return value if abs(value) < _LARGEST_EXACT else ["int", str(int(value))]
        if isinstance(value, float):
            return value if math.isfinite(value) else ["float", json.dumps(value)]
        if not isinstance(value, (list, tuple, dict, set, frozenset)):
            return ["held", hold(value)]
        if not self.places:
            self.places = {id(container): at for at, container in enumerate(self.containers)}
        if id(value) not in self.places:
            self.places[id(value)] = len(self.containers)
            self.containers.append(value)
        return ["row", self.places[id(value)]]

    def rows(self, changed: list[int]) -> list[object]:
        """Those that changed, and all that are new. Writing one may find more."""
        rows = [self.row(at) for at in changed]
        at = self.first_new
        while at < len(self.containers):
            rows.append(self.row(at))
            at += 1
        return rows

    def row(self, at: int) -> object:
        value = self.containers[at]
        if isinstance(value, dict):
            kind = "object" if all(isinstance(key, str) for key in value) else "map"
            return [
                at,
                kind,
                [self.item(half) for pair in value.items() for half in pair],
            ]
        return [
            at,
            "list" if isinstance(value, (list, tuple)) else "set",
            [self.item(item) for item in value],
        ]
