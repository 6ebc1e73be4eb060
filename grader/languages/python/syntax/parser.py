"""CPython's own parser, for the analysis. parser.ts reads what it writes."""

import ast
import json
import warnings
from collections.abc import Callable
from operator import attrgetter
from typing import Any

_PLACE = ("lineno", "col_offset", "end_lineno", "end_col_offset")
_KINDS = [kind for kind in vars(ast).values() if isinstance(kind, type) and issubclass(kind, ast.AST)]
_FIELDS = {kind: (*kind._fields, *(_PLACE if kind._attributes else ())) for kind in _KINDS}

# Operators and contexts are written as their names.
_WORDS = {
    kind: kind.__name__
    for family in (ast.expr_context, ast.boolop, ast.operator, ast.unaryop, ast.cmpop)
    for kind in family.__subclasses__()
}
_ROWS = {kind: attrgetter("__class__.__name__", *fields) for kind, fields in _FIELDS.items()}
_CHILD: dict[str, str] = {}


def fields(_: str) -> str:
    """What each kind of node has in its row, after its kind."""
    return json.dumps({kind.__name__: names for kind, names in _FIELDS.items()})


def _errors(request: str, attempt: Callable[[str], object]) -> list[dict[str, object] | None]:
    errors: list[dict[str, object] | None] = []
    with warnings.catch_warnings(action="ignore"):
        for text in json.loads(request):
            try:
                attempt(text)
            except SyntaxError as error:
                errors.append({"line": error.lineno or 1, "message": error.msg})
            except ValueError as error:
                errors.append({"line": 1, "message": str(error)})
            except (RecursionError, MemoryError):
                errors.append({"line": 1, "message": ""})
            else:
                errors.append(None)
    return errors


def check(request: str) -> str:
    """For each of a list of texts, the error that compiling it gives, or null."""
    return json.dumps(_errors(request, lambda text: compile(text, "<piece>", "exec", dont_inherit=True)))


def parse(request: str) -> str:
    """For each of a list of texts an error or null, and then the nodes of those that parse, level by level.

    A node's row has {} for each child. So no tree is too deep to write, or to read.
    """
    waiting: list[ast.AST] = []
    errors = _errors(request, lambda text: waiting.append(ast.parse(text)))

    def put_off(node: Any) -> object:
        kind = type(node)
        if kind in _WORDS:
            return _WORDS[kind]
        if kind is ast.Constant:
            node.kind = type(node.value).__name__
            # JSON has no form for some numbers, so they are all read from the text.
            if node.kind not in ("str", "bool"):
                node.value = None
        waiting.append(node)
        return _CHILD

    encode = json.JSONEncoder(default=put_off, check_circular=False, separators=(",", ":")).encode
    written = [encode(errors)]
    while waiting:
        rows = [_ROWS[type(node)](node) for node in waiting]
        waiting.clear()
        written.append(encode(rows))
    return f"[{','.join(written)}]"
