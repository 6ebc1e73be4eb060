"""Imports a program's own files and the provided ones. The host holds their code, and gives it piece by piece."""

import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import BuiltinImporter, FrozenImporter, ModuleSpec
from types import ModuleType

from _host import ask

from .harness import Names

HOME = "/work"
# CPython has imported these before any program starts, so no file takes their place.
AT_START = ("encodings", "linecache")

# The paths of the files, from HOME.
files: set[str] = set()
# The name under which each was last run.
run_as: dict[str, str] = {}


class Finder:
    def find_spec(self, name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        last = name.rpartition(".")[2]
        stems = [_inside(folder, last) for folder in (sys.path if path is None else path)]
        for file in [file for stem in stems for file in (f"{stem}/__init__.py", f"{stem}.py") if file in files]:
            return _spec_of(name, file)
        folders = [f"{HOME}/{stem}" for stem in stems if any(file.startswith(f"{stem}/") for file in files)]
        # A folder with no __init__.py gives way to any module of its name.
        if not folders or name in sys.stdlib_module_names:
            return None
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = folders
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType, run: Callable[..., None] = exec) -> None:
        names: Names = module.__dict__
        file = names["__file__"].removeprefix(f"{HOME}/")
        # As `fish` and as `river.fish`, a file is one module, or its classes would not be each other's.
        earlier = sys.modules.get(run_as.get(file, ""))
        if earlier and earlier is not module and _is_import(module):
            sys.modules[module.__name__] = earlier
            return
        if _is_import(module):
            run_as[file] = module.__name__
        index = 0
        while code := ask("piece", file, names, index):
            run(code, names)
            index += 1


finder = Finder()


def _is_import(module: ModuleType) -> bool:
    """A test may also run a file afresh, as a script or from a spec of its own."""
    return bool(getattr(module.__spec__, "_initializing", False))


def _inside(folder: object, name: str) -> str:
    path = os.path.normpath(os.path.join(HOME, str(folder).replace("\\", "/"), name))
    return path.removeprefix(f"{HOME}/")


def _spec_of(name: str, file: str) -> ModuleSpec:
    spec = ModuleSpec(name, finder, origin=f"{HOME}/{file}")  # pyright: ignore[reportArgumentType]
    spec.has_location = True
    if file.endswith("/__init__.py"):
        spec.submodule_search_locations = [os.path.dirname(f"{HOME}/{file}")]
    return spec


def _is_taken(name: str) -> bool:
    return name in AT_START or bool(BuiltinImporter.find_spec(name) or FrozenImporter.find_spec(name))


def search_path(folder: str) -> list[str]:
    """A student may run their code from its own folder, or from any above it."""
    steps = folder.split("/") if folder else []
    return ["/".join([HOME, *steps[:depth]]) for depth in range(len(steps), -1, -1)]


def install(paths: list[str], folder: str) -> None:
    """`folder` is the main file's. The files there hide the standard library's modules of their names."""
    if finder in sys.meta_path:
        return
    files.update(paths)
    sys.path[:] = search_path(folder)
    sys.meta_path.insert(sys.meta_path.index(FrozenImporter) + 1, finder)
    for path in paths:
        name = path.removeprefix(f"{folder}/").removesuffix(".py").removesuffix("/__init__")
        if name in sys.stdlib_module_names and not _is_taken(name):
            for hidden in [other for other in sys.modules if other.partition(".")[0] == name]:
                del sys.modules[hidden]


def load(names: str, file: str) -> None:
    """Imports it by the first of its names that leads to it. A file that no import can name is loaded all the same."""
    for name in names.split():
        top = name.partition(".")[0]
        if "." not in file.removesuffix(".py") and not _is_taken(top) and finder.find_spec(top):
            __import__(name)
            return
    module = sys.modules["student"] = ModuleType("student")
    module.__file__ = f"{HOME}/{file}"
    finder.exec_module(module)


def new_main(file: str) -> Names:
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=f"{HOME}/{file}", __builtins__=sys.modules["builtins"])
    return vars(module)
