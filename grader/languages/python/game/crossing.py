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
_decode = json.JSONDecoder().raw_decode


def hold(value: object) -> int:
    _held[id(value)] = value
    return id(value)


def answer(request: str) -> str:
    global _table
    (handle, path, args, rows), _ = _decode(request)
    if rows:
        _table = _Table(rows)
    given, before = ([], []) if rows == [] else _table.build()
    writer = _Writer(given)

    if args is None:
        found = getattr(reduce(getattr, path[:-1], _held[handle]), path[-1], _ABSENT)
        result = ["absent"] if found is _ABSENT else ["callable"] if callable(found) else writer.item(found)
    else:
        function: Any = reduce(getattr, path, _held[handle])
        result = function(*[_read(arg, given) if type(arg) is list else arg for arg in args])
        # Most calls are questions, and this is much quicker than json.dumps.
        if type(result) is bool and given == before:
            return "[true, []]" if result else "[false, []]"
        result = writer.item(result)
    changed = [] if given == before else [at for at, old in enumerate(before) if given[at] != old]
    return json.dumps([result, writer.rows(changed)])


class _Table:
    """The lists, dicts and sets of a call's arguments."""

    def __init__(self, rows: list[tuple[str, list[Any]]]) -> None:
        self.rows = rows
        # Each list as it is written, and each other container empty.
        self.drafts: list[Any] = [items if kind == "list" else set() if kind == "set" else {} for kind, items in rows]
        self.unfinished = [at for at, (kind, items) in enumerate(rows) if kind != "list" or list in map(type, items)]
        # Lists come first, since one must be complete before it can be made a key.
        self.unfinished.sort(key=lambda at: rows[at][0] != "list")

    def build(self) -> tuple[list[Any], list[Any]]:
        """New containers, and what each holds to begin with."""
        given = [draft.copy() for draft in self.drafts]
        before = self.drafts.copy()
        for at in self.unfinished:
            kind, items = self.rows[at]
            values = [_read(item, given) for item in items]
            if kind == "list":
                given[at][:] = values
            elif kind == "set":
                given[at].update(map(_as_key, values))
            else:
                given[at].update(zip(map(_as_key, values[::2]), values[1::2], strict=True))
            before[at] = given[at].copy()
        return given, before


_table = _Table([])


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
