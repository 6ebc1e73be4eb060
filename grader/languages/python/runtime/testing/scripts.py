"""Lets `runpy` run a student's file, whose text is not in the sandbox."""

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


def adapt_runpy() -> None:
    import runpy

    real_run_path, real_run_module = runpy.run_path, runpy.run_module

    def run_path(path_name: Any, init_globals: Names | None = None, run_name: str | None = None) -> Names:
        path = os.path.abspath(path_name)
        if path.removeprefix(f"{modules.HOME}/") not in modules.files:
            return real_run_path(path_name, init_globals, run_name)
        return _run(path, init_globals, run_name or "<run_path>")

    def run_module(
        mod_name: str, init_globals: Names | None = None, run_name: str | None = None, alter_sys: bool = False
    ) -> Names:
        spec = modules.finder.find_spec(mod_name)
        if not spec or not spec.origin:
            return real_run_module(mod_name, init_globals, run_name, alter_sys)
        return _run(spec.origin, init_globals, run_name or mod_name)

    vars(runpy).update(run_path=run_path, run_module=run_module)
