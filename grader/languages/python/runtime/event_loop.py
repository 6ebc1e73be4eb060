"""Lets the real `asyncio` run on the fixed clock. Where its loop would wait, the clock moves on."""

import itertools
import math
import sys
from collections.abc import Coroutine
from typing import Any

from _host import ask

# As on a real clock, each reading is later than the last, so timers of one length fire in the order they were set.
_SECONDS_FOR_A_READING = 1e-7
_readings = itertools.count()


def finish(coroutine: Coroutine[Any, Any, object]) -> object:
    import asyncio

    return asyncio.run(coroutine)


def _adapt() -> None:
    import asyncio
    import selectors

    class Selector(selectors.SelectSelector):
        def select(self, timeout: float | None = None) -> list[Any]:
            # With no timeout nothing is left that could wake the loop. It then turns until it is out of steps.
            ask("sleep", math.ceil((timeout or 0) * 1000))
            return []

    def ignore(_loop: object) -> None:
        """A real loop keeps a socket through which threads and signals wake it."""

    selectors.DefaultSelector = Selector
    for name in ("_make_self_pipe", "_close_self_pipe", "_write_to_self"):
        setattr(asyncio.SelectorEventLoop, name, ignore)
    asyncio.BaseEventLoop.time = lambda self: ask("clock") / 1000 + next(_readings) * _SECONDS_FOR_A_READING


sys.modules["_importer"].adapters["asyncio"] = _adapt
