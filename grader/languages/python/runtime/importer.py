"""Imports the standard library from the host, since the sandbox has no files.

This runs before CPython has finished starting, when only built-in modules can be imported.
"""

import sys
import zlib

from _frozen_importlib import ModuleSpec
from _host import ask

# Where each file of the standard library starts and ends in what the host holds, by its path.
library: dict[str, list[int]] = {}
# The source of other modules, by path: Dozen's own, and then an assignment's stand-ins.
sources: dict[str, str] = {}
RAW_DEFLATE = -15


class Importer:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file in (f"{stem}/__init__.py", f"{stem}.py"):
            if file in sources or file in library:
                spec = ModuleSpec(name, self, origin=f"/lib/{file}", is_package=file != f"{stem}.py")  # pyright: ignore[reportArgumentType]
                spec.has_location = True
                spec.loader_state = file
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "sys.ModuleType") -> None:  # pyright: ignore
        spec = module.__spec__
        file = spec.loader_state
        source = sources.get(file)
        if source is None:
            source = zlib.decompress(ask("library", spec.name, *library[file]), RAW_DEFLATE)
        exec(compile(source, spec.origin, "exec", dont_inherit=True), module.__dict__)


def install(index: dict[str, list[int]]) -> None:
    library.update(index)
    sys.meta_path.append(Importer())  # pyright: ignore[reportArgumentType]


def import_own(files: dict[str, str]) -> None:
    folders = {file[:end] for file in files for end, letter in enumerate(file) if letter == "/"}
    sources.update({f"{folder}/__init__.py": "" for folder in folders} | files)
    for file in files:
        __import__(file.removesuffix(".py").replace("/", "."))
    sources.clear()
