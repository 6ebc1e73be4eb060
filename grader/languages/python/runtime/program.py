"""What CPython does as a program starts and ends."""

import atexit
import contextlib
import gc
import io
import sys


def set_arguments(arguments: list[str]) -> None:
    sys.argv[:] = arguments


def start() -> None:
    """Looking for garbage at the end is charged, so it must not go through the modules that were imported."""
    gc.freeze()


def status_of(leaving: SystemExit) -> int:
    if leaving.code is None or isinstance(leaving.code, int):
        return (leaving.code or 0) & 0xFF
    print(leaving.code, file=sys.stderr)
    return 1


def shut_down(folder: str) -> None:
    """Drops the modules that are in this folder, which runs the `__del__` of their objects and closes their files."""
    atexit._run_exitfuncs()  # pyright: ignore[reportPrivateUsage]
    _flush(sys.stdout, sys.stderr)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    for name in [name for name, module in sys.modules.items() if _path_of(module).startswith(folder)]:
        del sys.modules[name]
    gc.collect()


def flush_files() -> None:
    _flush(
        *[each for each in gc.get_objects() if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)]
    )


def _path_of(module: object) -> str:
    return str(getattr(module, "__dict__", {}).get("__file__"))


def _flush(*files: io.IOBase | object) -> None:
    for file in files:
        with contextlib.suppress(Exception):
            file.flush()  # pyright: ignore[reportAttributeAccessIssue]
