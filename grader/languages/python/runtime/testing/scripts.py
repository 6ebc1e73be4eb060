"""Lets `runpy` and `importlib` run a student's file, whose text is not in the sandbox."""

import os
import sys
from types import ModuleType
from typing import Any

from .. import modules
from ..harness import Names


def _run(path: str, names: Names | None, name: str) -> Names:
    module = ModuleType(name)
    vars(module).update(names or {}, __file__=path)
    before = sys.modules.get(name)
    sys.modules[name] = module
    try:
        modules.finder.exec_module(module)
    finally:
        if before:
            sys.modules[name] = before
        else:
            del sys.modules[name]
    return vars(module)


def _is_own(path: Any) -> bool:
    return os.path.abspath(path).removeprefix(f"{modules.HOME}/") in modules.files


def adapt_importlib() -> None:
    import importlib.util

    real = importlib.util.spec_from_file_location

    def spec_from_file_location(name: str, location: Any = None, **options: Any) -> Any:
        if location is None or not _is_own(location):
            return real(name, location, **options)
        return real(name, os.path.abspath(location), loader=modules.finder)  # pyright: ignore[reportArgumentType]

    importlib.util.spec_from_file_location = spec_from_file_location


def adapt_runpy() -> None:
    import runpy

    real_run_path, real_run_module = runpy.run_path, runpy.run_module

    def run_path(path_name: Any, init_globals: Names | None = None, run_name: str | None = None) -> Names:
        if not _is_own(path_name):
            return real_run_path(path_name, init_globals, run_name)
        return _run(os.path.abspath(path_name), init_globals, run_name or "<run_path>")

    def run_module(
        mod_name: str, init_globals: Names | None = None, run_name: str | None = None, alter_sys: bool = False
    ) -> Names:
        spec = modules.finder.find_spec(mod_name)
        if not spec or not spec.origin:
            return real_run_module(mod_name, init_globals, run_name, alter_sys)
        return _run(spec.origin, init_globals, run_name or mod_name)

    runpy.__dict__.update(run_path=run_path, run_module=run_module)
