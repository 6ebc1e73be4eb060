"""The one way out of the sandbox. cpython.ts answers it."""

from typing import Any

def ask(what: str, *args: object) -> Any: ...
