"""Loads a student's files for a game, piece by piece."""

import ast
import json
import random
import sys
import warnings
from functools import partial
from typing import Any

from _host import ask

from ..runtime.harness import new_module, stand_in
from .crossing import hold

# A loop reports once in this many turns. It is a power of two, so that the test is one `&`.
_TURNS = 32
_LOOP_HOOK = "_dozen_loop"


def begin(request: str) -> str:
    """Makes an empty module of each name, and gives their handles."""
    stand_ins, modules = json.loads(request)
    stand_in(stand_ins)
    warnings.simplefilter("ignore", SyntaxWarning)
    random.seed()
    packages = {name[:end] for name in modules for end, letter in enumerate(name) if letter == "."}
    for name in sorted({*packages, *modules}):
        new_module(name).update({_LOOP_HOOK: partial(ask, "loop")}, **({"__path__": []} if name in packages else {}))
        package, _, last = name.rpartition(".")
        if package:
            setattr(sys.modules[package], last, sys.modules[name])
    return json.dumps([hold(sys.modules[name]) for name in modules])


def run_piece(request: str) -> str:
    module, filename, code, lines, has_loops = json.loads(request)
    source = _LoopTracer(lines).visit(ast.parse(code, filename)) if has_loops else code
    exec(compile(source, filename, "exec", dont_inherit=True), vars(sys.modules[module]))
    return ""


class _LoopTracer(ast.NodeTransformer):
    """Makes each run of a loop count its turns and report them, so that the one that never ends can be named."""

    def __init__(self, lines: list[int]) -> None:
        self.lines = lines

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr):
            return node
        self.generic_visit(node)
        if not isinstance(node, ast.While | ast.For):
            return node
        turns = f"_dozen_turns_{node.lineno}"
        report = f"{turns} & {_TURNS - 1} or {_LOOP_HOOK}({self.lines[node.lineno - 1]}, {turns})"
        start, *counting = ast.increment_lineno(ast.parse(f"{turns} = 0; {turns} += 1; {report}"), node.lineno - 1).body
        node.body[:0] = counting
        return [start, node]
