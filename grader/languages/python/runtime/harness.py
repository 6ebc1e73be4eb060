"""What the sandbox needs done in Python."""

import gc

PRELOADED = "ast collections copy dataclasses datetime enum functools heapq itertools json math operator os random re string time typing"


def prepare() -> None:
    """Runs once, as the last thing before the build saves the memory."""
    for name in PRELOADED.split():
        __import__(name)
    gc.collect()
    gc.freeze()


def evaluate(text: str) -> str:
    return repr(eval(text, {}))
