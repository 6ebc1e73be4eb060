"""Sealed functions refuse to give their code, so what `inspect` and `mock` would read there is noted beforehand."""

import inspect
import sys
from types import FunctionType
from typing import Any

FLAGS = "@flags"


def describe_functions(tested: list[str]) -> None:
    values = [value for name in tested if name in sys.modules for value in vars(sys.modules[name]).values()]
    classes = [value for value in values if isinstance(value, type) and value.__module__ in tested]
    for value in values + [member for kind in classes for member in vars(kind).values()]:
        function = getattr(value, "__func__", value)
        while type(function) is FunctionType and FLAGS not in vars(function):
            vars(function).update({"__signature__": inspect.signature(function), FLAGS: function.__code__.co_flags})
            function = vars(function).get("__wrapped__")
    has_code_flag = vars(inspect)["_has_code_flag"]

    def has_flag(function: Any, flag: int) -> bool:
        function = getattr(function, "__func__", function)
        is_described = type(function) is FunctionType and FLAGS in vars(function)
        return bool(vars(function)[FLAGS] & flag) if is_described else has_code_flag(function, flag)

    inspect.__dict__["_has_code_flag"] = has_flag
