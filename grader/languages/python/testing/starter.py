"""Cuts a solution down to stubs. The starter is built from names and signatures alone, so nothing else can leak."""

import ast
import builtins
import json
import re
import sys
from collections.abc import Iterator

type Function = ast.FunctionDef | ast.AsyncFunctionDef

# Any other decorator, such as a cache, is part of how the solution works.
INTERFACE = re.compile(r"(\w+\.)?(property|setter|deleter|staticmethod|classmethod|abstractmethod|dataclass)\b")
# Tests use these without naming them. With the word for each of the others, they would name it.
OPERATORS = re.compile(r"__(?!new|del__|hash|repr|str|format|[gs]etattr|post_init|init_subclass|class_getitem)\w+__$")
NAMED_BY = {"__str__": "str", "__repr__": "repr", "__hash__": "hash", "__format__": "format"}
TYPE_MAKERS = re.compile(r"(\w+\.)?(TypeVar|NewType|NamedTuple|namedtuple|TypedDict)\(")
LONGEST_DEFAULT = 20


def starter_from(request: str) -> str:
    """The request is JSON: the solution, the names to keep, and the words of the tests. The last two may be null."""
    source, names, words = json.loads(request)
    return Starter(ast.parse(source), None if words is None else set(words)).text(names)


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.Try) or (isinstance(node, ast.If) and "__main__" not in ast.unparse(node.test)):
            yield from _statements(node.body + node.orelse)
        else:
            yield node


def _names_of(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.Import | ast.ImportFrom):
        return [alias.asname or alias.name.partition(".")[0] for alias in node.names]
    targets = getattr(node, "targets", None) or [getattr(node, "target", None) or getattr(node, "name", ast.Pass())]
    named = [each for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)]
    return [each.id for each in named if isinstance(each.ctx, ast.Store)]


def _is_definition(node: ast.stmt) -> bool:
    is_lambda = isinstance(getattr(node, "value", None), ast.Lambda)
    return is_lambda or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)


def _default(value: ast.expr) -> ast.expr:
    """A name or a table would give away a part of the solution."""
    is_worked_out = any(isinstance(each, ast.Name | ast.Lambda) for each in ast.walk(value))
    return ast.Constant(None) if is_worked_out or len(ast.unparse(value)) > LONGEST_DEFAULT else value


def _indented(text: str) -> str:
    return re.sub(r"(?m)^(?=.)", "    ", text)


class Starter:
    def __init__(self, tree: ast.Module, words: set[str] | None) -> None:
        self.words = words
        self.declared = {name: node for node in _statements(tree.body) for name in _names_of(node)}
        self.stubs: dict[str, str] = {}

    def text(self, names: list[str] | None) -> str:
        public = [name for name, node in self.declared.items() if _is_definition(node) and not name.startswith("_")]
        for name in public if names is None else names:
            self.add(name, is_type=False)
        if getattr(self.declared.get("annotations"), "module", None) == "__future__":
            self.add("annotations", is_type=True)
        stubs = [self.stubs[name] for name in self.declared if self.stubs.get(name)]
        imports = [stub for stub in stubs if stub.startswith(("import ", "from "))]
        text = "\n".join(imports)
        for stub in [each for each in stubs if each not in imports]:
            text += ("\n\n\n" if "\n" in stub or text.rpartition("\n")[2].startswith(" ") else "\n") + stub
        return text.strip() + "\n"

    def add(self, name: str, is_type: bool) -> None:
        node = self.declared.get(name)
        if node is None or name in self.stubs:
            return
        self.stubs[name] = ""
        if isinstance(node, ast.Import | ast.ImportFrom):
            alias = node.names[_names_of(node).index(name)]
            module = getattr(node, "module", None)
            # As with `from math import gcd`, the import may be the whole solution.
            is_answer = not is_type and module and module.partition(".")[0] in sys.stdlib_module_names
            self.stubs[name] = "" if is_answer else f"{f'from {module} ' if module else ''}import {ast.unparse(alias)}"
        elif isinstance(node, ast.ClassDef):
            self.stubs[name] = self.of_class(node)
        else:
            self.stubs[name] = self.of_member(name, node, is_type)

    def typed(self, *nodes: ast.AST | None) -> None:
        """Adds what these annotations, bases or decorators name."""
        for each in [each for node in nodes if node for each in ast.walk(node)]:
            is_quoted = isinstance(each, ast.Constant) and isinstance(self.declared.get(str(each.value)), ast.ClassDef)
            if is_quoted or isinstance(each, ast.Name):
                self.add(ast.unparse(each).strip("'"), is_type=True)

    def decorators(self, node: Function | ast.ClassDef) -> list[ast.expr]:
        kept = [each for each in node.decorator_list if INTERFACE.match(ast.unparse(each))]
        self.typed(*[each for each in kept if not ast.unparse(each).endswith(("setter", "deleter"))])
        return kept

    def of_member(self, name: str, node: ast.stmt, is_type: bool = False) -> str:
        value = getattr(node, "value", None)
        if isinstance(value, ast.Name) and isinstance(other := self.declared.get(value.id), ast.FunctionDef):
            node = other
        if isinstance(value, ast.Lambda):
            node = ast.FunctionDef(name, value.args, [], [], None, None, [])
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            return self.of_function(name, node)
        names_a_type = isinstance(value, ast.Subscript | ast.BinOp | ast.Name | ast.Attribute) and is_type
        if isinstance(node, ast.TypeAlias) or names_a_type or (value and TYPE_MAKERS.match(ast.unparse(value))):
            self.typed(value, getattr(node, "annotation", None))
            return ast.unparse(node)
        return f"{name} = None"

    def of_function(self, name: str, node: Function) -> str:
        args = node.args
        args.defaults = [_default(each) for each in args.defaults]
        args.kw_defaults = [each and _default(each) for each in args.kw_defaults]
        self.typed(node.returns, *[each.annotation for each in ast.walk(args) if isinstance(each, ast.arg)])
        note = ast.Expr(ast.Constant(f"TODO: replace this line with one that says what {name} does."))
        stub = type(node)(name, args, [note], self.decorators(node), node.returns, None, node.type_params)
        text = ast.unparse(ast.fix_missing_locations(stub)).strip()
        for typed in [ast.unparse(each) for each in ast.walk(args) if isinstance(each, ast.arg) and each.annotation]:
            text = text.replace(f"{typed}=", f"{typed} = ")
        return text

    def is_wanted(self, member: str) -> bool:
        if OPERATORS.match(member):
            return True
        if self.words is None:
            return not member.startswith("_") or member in NAMED_BY
        return member in self.words or NAMED_BY.get(member) in self.words

    def of_class(self, node: ast.ClassDef) -> str:
        bases = [base for base in node.bases if not isinstance(base, ast.Call) or TYPE_MAKERS.match(ast.unparse(base))]
        self.typed(*bases)
        line = ast.ClassDef(node.name, bases, [], [ast.Pass()], self.decorators(node), node.type_params)
        heading = ast.unparse(line).strip().removesuffix("pass").rstrip()
        is_enum = re.search(r"(Enum|Flag)\b.*:$", heading) is not None
        has_fields = re.search(r"dataclass|NamedTuple|TypedDict|Protocol", heading) is not None
        fields: list[str] = []
        methods: list[str] = []
        for member in node.body:
            for name in _names_of(member):
                if _is_definition(member) or isinstance(getattr(member, "value", None), ast.Name):
                    methods += [self.of_member(name, member)] if self.is_wanted(name) else []
                elif has_fields and isinstance(member, ast.AnnAssign) and "ClassVar" not in ast.unparse(member):
                    self.typed(member.annotation)
                    default = f" = {ast.unparse(_default(member.value))}" if member.value else ""
                    fields.append(f"{name}: {ast.unparse(member.annotation)}{default}")
                elif is_enum and not name.startswith("_"):
                    # Its own value may be an answer.
                    fields.append(f"{name} = {repr(name.lower()) if 'str' in heading.lower() else len(fields) + 1}")
                elif self.words is not None and name in self.words and not hasattr(builtins, name):
                    fields.append(f"{name} = None")
        body = "\n\n".join(filter(None, ["\n".join(fields), *methods])) or "pass"
        return f"{heading}\n{_indented(body)}"
