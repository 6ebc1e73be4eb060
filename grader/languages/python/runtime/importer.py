"""Imports the standard library from the host, since the sandbox has no files.

This runs before CPython has finished starting, when only built-in modules can be imported.
"""

import sys
import zlib
from _frozen_importlib import ModuleSpec

from _host import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType, ModuleType

# Where each file of the standard library starts and ends in what the host holds, by its path.
library: dict[str, list[int]] = {}
# The source of other modules, by path: Dozen's own, and then an assignment's stand-ins.
sources: dict[str, str] = {}
# What fits a module to the sandbox once it has been imported, by its name.
adapters: dict[str, Callable[[], None]] = {}
FOLDER = "/lib/"
RAW_DEFLATE = -15


class Importer:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        files = (f"{stem}.py", f"{stem}/__init__.py")
        for file in [file for held in (sources, library) for file in files if file in held]:
            spec = ModuleSpec(name, self, origin=FOLDER + file, is_package=file == files[1])  # pyright: ignore
            spec.has_location = True
            return spec
        # The standard library looks for many a module that it can do without.
        if not wanted_by(sys._getframe(1)).startswith((FOLDER, "<frozen ")):  # pyright: ignore[reportPrivateUsage]
            ask("missing", name)
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        ask("importing", module.__name__)
        origin = str(module.__file__)
        file = origin.removeprefix(FOLDER)
        source = sources[file] if file in sources else zlib.decompress(ask("library", *library[file]), RAW_DEFLATE)
        exec(compile(source, origin, "exec", dont_inherit=True), vars(module))
        if module.__name__ in adapters:
            adapters[module.__name__]()


def wanted_by(frame: FrameType) -> str:
    """The file whose import statement is running."""
    while frame.f_back and "importlib" in frame.f_code.co_filename:
        frame = frame.f_back
    return frame.f_code.co_filename


def install(index: dict[str, list[int]]) -> None:
    library.update(index)
    sys.meta_path.append(Importer())


def import_own(files: dict[str, str]) -> None:
    folders = {file[:end] for file in files for end, letter in enumerate(file) if letter == "/"}
    sources.update({f"{folder}/__init__.py": "" for folder in folders} | files)
    for file in files:
        __import__(file.removesuffix(".py").replace("/", "."))
    sources.clear()
