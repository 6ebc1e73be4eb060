"""The two ends of a swapped function. They are in different CPythons, and reference.ts carries calls between them."""

import builtins
from typing import Any, NoReturn

from _host import ask

from .harness import Function, Names

type Keywords = tuple[tuple[str, Any], ...]

REFUSAL = "RuntimeError: This function cannot take that call."
loading = True


# The student's end.


def swap(names: Names, name: str, is_stub: bool) -> None:
    """The student's version takes the calls that the reference does not, as it would once it was mended."""
    written = names.get(name)
    own = None if is_stub else written
    code = getattr(written, "__code__", None)
    parameters: tuple[str, ...] = code.co_varnames[: code.co_argcount] if code else ()

    def swapped(*args: object, **keywords: object) -> object:
        # The reference may have other names for the parameters.
        while keywords and len(args) < len(parameters) and parameters[len(args)] in keywords:
            args += (keywords.pop(parameters[len(args)]),)
        answered, answer = ask("reference", name, args, tuple(keywords.items()) if keywords else ()) or (False, REFUSAL)
        if answered:
            return answer
        return own(*args, **keywords) if own else fail(answer)

    swapped.__name__ = swapped.__qualname__ = name
    names[name] = swapped


def fail(description: str) -> NoReturn:
    kind, _, message = description.partition(": ")
    raise getattr(builtins, kind)(message)


# The reference's end.


def withhold(names: Names, name: str) -> None:
    """What the run is to test refuses to run once the reference has loaded."""
    original = names[name]
    names[name] = lambda *args, **keywords: original(*args, **keywords) if loading else fail(REFUSAL)  # pyright: ignore


def serve(names: Names, preconditions: Names) -> tuple[Function, Function]:
    """Gives what says whether the handout allows a call, and what answers one."""
    global loading
    loading = False

    def allows(name: str, keywords: Keywords, *args: object) -> bool:
        try:
            return name not in preconditions or bool(preconditions[name](*args, **dict(keywords)))
        except Exception:
            return False

    def answer(name: str, keywords: Keywords, *args: object) -> tuple[bool, object]:
        try:
            return True, names[name](*args, **dict(keywords)) if keywords else names[name](*args)
        except Exception as error:
            built_in = next(kind for kind in type(error).__mro__ if kind.__module__ == "builtins")
            return False, f"{built_in.__name__}: {error}"

    return allows, answer
