"""Compiles a test file so that its assertions tell what they compared, and each top-level statement runs by itself."""

import ast
import builtins
import marshal
import re
import warnings
from collections.abc import Iterator
from types import CodeType
from typing import Any, cast

# No code can spell these names.
HELPERS = "@assertions"
OUTCOME = "@outcome"

RUNS_THE_TESTS = re.compile(r"(unittest|pytest)\.main$|.*TextTestRunner$")
SKIPS = re.compile(r"self\.skipTest$|pytest\.(skip|xfail)$|(unittest\.)?SkipTest$")
NAMES_THE_EXPECTED = re.compile(r"expect|^exp$|^want|correct|^approx$|^ANY$", re.IGNORECASE)
NAMES_THE_ACTUAL = re.compile(r"actual|^got$|student", re.IGNORECASE)
# How likely an expression is to be what the tested code gave.
EXPECTED, WRITTEN_OUT, LOOKED_UP, CALLED, ACTUAL = range(5)

type Function = ast.FunctionDef | ast.AsyncFunctionDef
# Its code, the names that it binds, and for a `from` import, the module and each name with its alias.
type Statement = tuple[CodeType, list[str], tuple[str, list[tuple[str, str]]] | None]
# By the first line of each function: its last line, and whether it always skips itself.
type Spans = dict[int, tuple[int, bool]]
type Compiled = tuple[list[Statement], Spans, list[str]]


def compile_tests(request: str) -> tuple[str, bytes]:
    """The request is the file's path on a line of its own, and then its text."""
    warnings.simplefilter("ignore")
    filename, _, source = request.partition("\n")
    tree = ast.parse(source, filename)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]
    spans = {min(n.lineno for n in [fn, *fn.decorator_list]): (fn.end_lineno or 1, _skips(fn)) for fn in functions}
    has_own_main = any(fn.name == "main" for fn in functions)
    imports_main = not has_own_main and re.search(r"from unittest import.*\bmain\b", source) is not None
    flags = 0
    statements: list[Statement] = []
    for node in _without_runners([each for top in tree.body for each in _unwrapped(top)], imports_main):
        names, imported = list(_bound_by(node)), None
        if isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
            imported = node.module, [(alias.name, alias.asname or alias.name) for alias in node.names]
        module = ast.fix_missing_locations(ast.Module([Rewriter().visit(node)], []))
        code = compile(module, filename, "exec", flags, dont_inherit=True)
        if imported and imported[0] == "__future__":
            flags |= code.co_flags
        statements.append((code, names, imported))
    compiled: Compiled = statements, spans, sorted(set(re.findall(r"\w+", source)))
    return filename, marshal.dumps(compiled)


def _callee(node: ast.AST | None) -> str:
    return ast.unparse(node.func) if isinstance(node, ast.Call) else ""


def _skips(function: Function) -> bool:
    calls = [node.exc if isinstance(node, ast.Raise) else getattr(node, "value", None) for node in function.body]
    return any(SKIPS.match(_callee(call)) for call in calls)


def _unwrapped(node: ast.stmt) -> list[ast.stmt]:
    """Imports in a `try` that only rewords their error are as any others."""
    if not isinstance(node, ast.Try) or node.orelse or node.finalbody:
        return [node]
    only_imports = all(isinstance(each, ast.Import | ast.ImportFrom) for each in node.body)
    return node.body if only_imports and all(isinstance(h.body[-1], ast.Raise) for h in node.handlers) else [node]


def _without_runners(body: list[ast.stmt], imports_main: bool) -> Iterator[ast.stmt]:
    """Less the statements that run the tests, and those that go on from one of them."""
    unbound: set[str] = set()
    for node in body:
        if _runs_the_tests(node, imports_main, unbound):
            unbound.update(_bound_by(node))
        else:
            yield node


def _runs_the_tests(node: ast.stmt, imports_main: bool, unbound: set[str]) -> bool:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return False
    if isinstance(node, ast.Expr) and re.fullmatch(r"test\w*\(\)", ast.unparse(node)):
        return True
    if any(isinstance(each, ast.Name) and each.id in unbound for each in ast.walk(node)):
        return True
    callees = [_callee(each) for each in ast.walk(node)]
    return any(RUNS_THE_TESTS.match(callee) or (imports_main and callee == "main") for callee in callees)


def _bound_by(node: ast.stmt) -> Iterator[str]:
    """Nothing, for a statement that may be there for some other effect."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        yield node.name
    elif isinstance(node, ast.Import | ast.ImportFrom):
        yield from (alias.asname or alias.name.partition(".")[0] for alias in node.names)
    elif isinstance(node, ast.Assign | ast.AnnAssign):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        names = [each for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)]
        yield from (name.id for name in names if isinstance(name.ctx, ast.Store))


def _helper(name: str, *args: ast.expr, keywords: list[ast.keyword] | None = None) -> ast.Call:
    return ast.Call(ast.Attribute(ast.Name(HELPERS, ast.Load()), name, ast.Load()), list(args), keywords or [])


class Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        # How likely each variable of the function is to hold what the tested code gave.
        self.variables: dict[str, int] = {}
        self.is_in_assertion = False

    def likelihood(self, node: ast.AST) -> int:
        name = getattr(node, "id", None) or getattr(node, "attr", "")
        if NAMES_THE_EXPECTED.search(name) or _callee(node).endswith("approx"):
            return EXPECTED
        if name:
            return ACTUAL if NAMES_THE_ACTUAL.search(name) else self.variables.get(name, LOOKED_UP)
        if isinstance(node, ast.Call) and not hasattr(builtins, _callee(node)):
            return CALLED
        parts = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
        return max((self.likelihood(part) for part in parts if isinstance(part, ast.expr)), default=WRITTEN_OUT)

    def is_actual_second(self, sides: list[ast.expr]) -> ast.expr:
        return ast.Constant(len(sides) > 1 and self.likelihood(sides[1]) > self.likelihood(sides[0]))

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        names = [target.id for target in node.targets if isinstance(target, ast.Name)]
        self.variables |= dict.fromkeys(names, self.likelihood(node.value))
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        wanted = ast.Eq | ast.NotEq | ast.In if self.is_in_assertion else ast.Eq | ast.NotEq
        if any(isinstance(op, wanted) for op in node.ops):
            sides = [node.left, *node.comparators]
            sides = [side if isinstance(side, ast.Constant) else _helper("honest", side) for side in sides]
            node.left, node.comparators[:] = sides[0], sides[1:]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = node.func.attr if isinstance(node.func, ast.Attribute) else ""
        if not name.startswith(("assert", "fail")):
            return self.generic_visit(node)
        flipped = self.is_actual_second(node.args)
        before, self.is_in_assertion = self.is_in_assertion, True
        self.generic_visit(node)
        self.is_in_assertion = before
        call = _helper("call", node.func, ast.Constant(name), flipped, *node.args, keywords=node.keywords)
        return ast.copy_location(call, node)

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        test: Any = node.test
        self.is_in_assertion = True
        if isinstance(test, ast.Compare) and len(test.ops) == 1:
            sides = [test.left, *test.comparators]
            flipped = self.is_actual_second(sides)
            outcome = _helper("compare", ast.Constant(type(test.ops[0]).__name__), flipped, *map(self.visit, sides))
        else:
            text = ast.Constant(ast.unparse(test))
            negated = isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not)
            operand = cast(ast.UnaryOp, test).operand if negated else test
            is_answer = ast.Constant(isinstance(operand, ast.Name | ast.Attribute) or self.is_own_call(operand))
            outcome = _helper("truth", text, ast.Constant(not negated), is_answer, self.visit(operand))
        self.is_in_assertion = False
        error = _helper("failure", ast.Name(OUTCOME, ast.Load()), *([node.msg] if node.msg else []))
        failed = ast.NamedExpr(ast.Name(OUTCOME, ast.Store()), outcome)
        return ast.copy_location(ast.If(failed, [ast.Raise(error)], []), node)

    def is_own_call(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Call) and not hasattr(builtins, _callee(node))
