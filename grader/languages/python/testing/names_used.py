"""Which names a test file takes from a module."""

import ast
import json


def names_used(request: str) -> str:
    """Both are JSON. The request has the text and the module's name, and null means that it may take any."""
    source, module = json.loads(request)
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except SyntaxError:
        return "[]"
    # A module in a package may be named with any number of its folders.
    words = module.split(".")
    ways = [".".join(words[depth:]) for depth in range(len(words))]
    imports = [alias for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    aliases = {alias.asname or alias.name for alias in imports if alias.name in ways}
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            package = f"{node.module}." if node.module else ""
            aliases |= {alias.asname or alias.name for alias in node.names if package + alias.name in ways}
    names: list[str] = []
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module in ways:
            names += _free_names(nodes) if node.names[0].name == "*" else [alias.name for alias in node.names]
        elif (
            isinstance(node, ast.Attribute)
            and isinstance(node.value, ast.Name | ast.Attribute)
            and ast.unparse(node.value) in aliases
        ):
            names.append(node.attr)
        elif (
            isinstance(node, ast.Constant) and str(node.value).startswith(f"{module}.") and node.value != f"{module}.py"
        ):
            # The target of a patch.
            names.append(str(node.value).split(".")[len(words)])
        elif isinstance(node, ast.Call) and len(node.args) > 1 and getattr(node.args[0], "id", None) in aliases:
            # As in `getattr(module, "name")`. A name that is worked out may be any.
            name = node.args[1]
            names.append(str(name.value) if isinstance(name, ast.Constant) else "*")
    return json.dumps(None if "*" in names else list(dict.fromkeys(names)))


def _free_names(nodes: list[ast.AST]) -> list[str]:
    """Those that a file reads and never binds, which only a star or the built-ins can give it."""
    variables = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {node.id for node in variables if not isinstance(node.ctx, ast.Load)}
    bound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    bound |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    bound |= {node.name for node in nodes if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.col_offset}
    return [node.id for node in variables if node.id not in bound]
