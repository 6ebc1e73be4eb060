"""Loads a test file on top of a program. A statement that fails costs only the tests that use what it makes."""

import builtins
import itertools
import sys
from importlib.machinery import ModuleSpec
from types import MethodType, ModuleType
from typing import Any

from _host import ask

from . import assertions, pytest_module, scripts
from .assertions import Missing, notes
from .built_in_fixtures import BUILT_IN
from .collect import Test, collect
from .fixtures import Visible, lack, visible_with
from .rewrite import HELPERS, Compiled, Statement

FOLDER = "/work/"


class TestFiles:
    """It imports the test files and their helpers, which are not on the disk."""

    def __init__(self) -> None:
        self.compiled: dict[str, Compiled] = {}
        self.modules: list[ModuleType] = []
        # The students' modules, and the names that they are asked to declare.
        self.tested: list[str] = []
        self.required: list[str] = []
        # What each name of the tests' that is unbound would have come from.
        self.unbound: dict[str, BaseException] = {}
        self.errors: list[BaseException] = []
        self.tests: list[Test] = []

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        # pytest puts a test's own folder on the path.
        file = next((each for each in self.compiled if each.endswith(f"/{stem}.py")), None)
        is_package = not file and any(each.startswith(f"{FOLDER}{stem}/") for each in self.compiled)
        return ModuleSpec(name, self, origin=file, is_package=is_package) if file or is_package else None  # pyright: ignore

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = module.__spec__ and module.__spec__.origin
        if not file:
            return
        self.modules.append(module)
        notes.modules.add(module.__name__)
        names = vars(module)
        names.update({"__file__": file, "__builtins__": vars(builtins), HELPERS: assertions})
        for statement in self.compiled[file][0]:
            self._run(statement, names)

    def _run(self, statement: Statement, names: dict[str, Any]) -> None:
        code, bound, imported = statement
        try:
            if imported and imported[0] in self.tested:
                self._take(imported[0], imported[1], names)
            else:
                exec(code, names)
        except BaseException as error:
            if not bound:
                raise
            self.errors.append(error)
            names |= dict.fromkeys(bound, Missing(error))

    def _take(self, tested: str, wanted: list[tuple[str, str]], names: dict[str, Any]) -> None:
        __import__(tested)
        module = sys.modules[tested]
        if wanted[0][0] == "*":
            public = getattr(module, "__all__", [name for name in vars(module) if not name.startswith("_")])
            # A name of the student's own choosing must not take the place of what the tests rely on.
            free = [name for name in public if name not in names and not hasattr(builtins, name)]
            asked = [name for name in self.required if hasattr(module, name) or name not in names]
            wanted = [(name, name) for name in free + asked]
        for name, alias in wanted:
            error = ImportError(f"cannot import name '{name}' from '{module.__name__}'")
            names[alias] = getattr(module, name, Missing(error))


files = TestFiles()


def prepare(libraries: list[str], is_sealed: bool) -> None:
    """Runs before any tested code does."""
    pytest_module.install()
    scripts.adapt_importlib()
    for name in libraries:
        __import__(name)
    if case := sys.modules.get("unittest.case"):
        # Its own comparison of two texts can take more steps than a test has, and reports make their own.
        vars(case)["difflib"] = no_differences = ModuleType("difflib")
        vars(no_differences)["ndiff"] = lambda *_texts: []
    if "signal" in libraries:
        # A test's own time limit is passed over, since it has one in steps.
        sys.modules["signal"].__dict__.update(alarm=lambda _seconds: 0, setitimer=lambda *_times: (0.0, 0.0))
    if "runpy" in libraries:
        scripts.adapt_runpy()
    notes.wants_honesty = not is_sealed
    # Python cannot take a hook away, and this one has no part that could be changed.
    sys.addaudithook(MethodType(ask, "audit"))


def add(filename: str, compiled: Compiled) -> None:
    files.compiled[filename] = compiled
    notes.words.update(compiled[2])


def load(filename: str, tested: list[str], required: list[str]) -> None:
    files.tested, files.required = tested, required
    sys.meta_path.insert(0, files)
    visible: Visible = {name: [fixture] for name, fixture in BUILT_IN.items()}
    for file in sorted(files.compiled, key=len):
        if file.endswith("/conftest.py") and filename.startswith(file.removesuffix("conftest.py")):
            names = vars(_import(file))
            for hook in [name for name in names if name.startswith("pytest_") and name != "pytest_configure"]:
                lack(hook)
            visible = visible_with(visible, names)
    module = _import(filename)
    for names in map(vars, files.modules):
        for name in [name for name, value in names.items() if type(value) is Missing]:
            missing = names[name]
            # Unbound, it would be taken for the built-in of that name.
            if not hasattr(builtins, name):
                files.unbound[name] = vars(missing)["@error"]
                del names[name]
    files.tests = collect(module, visible, files.errors)
    # With no function to write, a file is a script, which a test runs by importing it.
    held = [value for each in files.modules for value in vars(each).values()]
    for name in [] if required else tested:
        if not any(value is sys.modules.get(name) for value in held):
            sys.modules.pop(name, None)
    files.modules.sort(key=lambda each: each is not module)
    notes.is_loading = False


def _import(file: str) -> ModuleType:
    """A file's name need not be one that `import` could spell."""
    name = file.removeprefix(FOLDER).removesuffix(".py").replace(".", "_").replace("/", ".")
    module = sys.modules[name] = ModuleType(name)
    module.__spec__ = ModuleSpec(name, files, origin=file)  # pyright: ignore[reportArgumentType]
    module.__package__ = name.rpartition(".")[0]
    files.exec_module(module)
    return module


def listing() -> list[list[Any]]:
    """For each test: its id, name, groups, first and last line, and whether it is skipped.

    `unittest` runs a class's tests in the order of their names, but a report is easier to follow in the file's.
    """
    filename = str(files.modules[0].__file__)
    spans = files.compiled[filename][1]

    def row(test: Test) -> list[Any]:
        function = test.function
        while hasattr(function, "__wrapped__"):
            function = function.__wrapped__
        code = getattr(function, "__code__", None)
        of_class = getattr(test.classes[0], "__firstlineno__", 1) if test.classes else 1
        first = code.co_firstlineno if code and code.co_filename == filename else of_class
        last, skips = spans.get(first, (first, False))
        return [test.id, test.name, [each.__name__ for each in test.classes], first, last, skips or test.is_skipped]

    runs = itertools.groupby(files.tests, lambda test: test.classes)
    return [each for _, tests in runs for each in sorted(map(row, tests), key=lambda made: made[3])]


def raise_first_error() -> None:
    if files.errors:
        raise files.errors[0]


def unbound_names() -> list[str]:
    return list(files.unbound)


def raise_unbound(name: str) -> None:
    raise files.unbound[name]


def relied_on() -> list[object]:
    """The modules and classes whose functions decide a verdict. Before the tests load, those of the frameworks."""
    frameworks = ("builtins", "operator", "math", "contextlib", "unittest", "pytest", "_dozen.runtime.testing")
    modules = [m for name, m in sys.modules.items() if name in frameworks or name.rpartition(".")[0] in frameworks]
    imported = [value for module in files.modules for value in vars(module).values() if type(value) is ModuleType]
    modules += files.modules + [m for m in imported if m is not sys and not assertions.is_tested_code(vars(m))]
    with_classes = [m for m in modules if m.__name__ not in ("builtins", "operator", "unittest.mock")]
    classes = [
        v for m in with_classes for v in vars(m).values() if issubclass(type(v), type) and v.__module__ == m.__name__
    ]
    return [builtins, sys.modules, *[m for m in modules if m is not builtins], *classes]
