"""Runs one test, with all that must be set up for it. A test that fails raises what it failed on."""

import contextlib
import sys
from collections.abc import Callable
from types import CoroutineType, GeneratorType
from typing import Any

from ..event_loop import finish
from .assertions import Failed, Values, is_from_tested_code, is_tested_code, notes
from .collect import Test, is_test_case
from .fixtures import Lifetime, Request, lack, wanted_by
from .loading import files, raise_first_error
from .pytest_module import Skipped

SKIPPED = "The test skips itself, and only one that runs to its end can pass."


class Result:
    """What `unittest` reports to. Its own would read the code of every frame, which may be sealed."""

    failfast = False

    def __init__(self) -> None:
        self.errors: list[BaseException] = []
        self.has_passed = False

    def addSuccess(self, _test: object) -> None:
        self.has_passed = True

    def addError(self, _test: object, raised: tuple[type, BaseException, object]) -> None:
        self.errors.append(raised[1])
        # One failed subtest decides it, and the rest could only run out of steps.
        self.failfast = True

    addFailure = addExpectedFailure = addError

    def addSubTest(self, test: object, subtest: Any, raised: tuple[type, BaseException, object] | None) -> None:
        if raised:
            self.addError(test, raised)
            subtests[id(raised[1])] = subtest._subDescription()

    def addSkip(self, _test: object, reason: str) -> None:
        self.errors.append(Skipped(reason))

    def ignore(self, *_args: object) -> None:
        pass

    startTest = stopTest = addDuration = addUnexpectedSuccess = ignore


# What tells each failed subtest from the others, by the id of its error.
subtests: dict[int, str] = {}
lifetimes: dict[str, Lifetime] = {}
current_classes: list[type] = []


def run_earlier(test_id: str) -> None:
    for test in files.tests[: files.tests.index(_find(test_id))]:
        with contextlib.suppress(BaseException):
            if not test.is_skipped:
                _run(test)


def run(test_id: str) -> None:
    test = _find(test_id)
    notes.failures.clear()
    notes.fatal.clear()
    try:
        if test.is_skipped:
            raise Skipped
        _run(test)
        for scope in ("class", "module"):
            lifetimes[scope].close()
    finally:
        if notes.fatal:
            raise notes.fatal[0]
    for error, _ in notes.failures:
        # A traceback starts where the error was caught.
        if error.__traceback__ and is_tested_code(error.__traceback__.tb_frame.f_globals):
            raise error


def assertion_in(error: BaseException) -> list[object] | None:
    """Its message and the values that were compared, unless it is a crash."""
    values: Values | None = next((values for known, values in notes.failures if known is error), None)
    skips = (Skipped, getattr(sys.modules.get("unittest"), "SkipTest", Skipped))
    if isinstance(error, skips):
        return [f"{SKIPPED} {error}".strip()]
    if values is None and (not isinstance(error, AssertionError | Failed) or is_from_tested_code(error)):
        return None
    return [f"{str(error).strip() or 'The test failed.'} {subtests.get(id(error), '')}".strip(), *(values or ())]


def _find(test_id: str) -> Test:
    for test in files.tests:
        if test.id == test_id:
            return test
    raise_first_error()
    raise LookupError(f"With this code, the test file has no {test_id}.")


def _around(lifetime: Lifetime, holder: object, before: str, after: str, subject: object) -> None:
    """Calls a hook, and has its partner called at the end. Either may take what it is for."""

    def call(hook: Callable[..., object] | None) -> None:
        if hook:
            hook(*[subject][: len(wanted_by(hook, False))])

    call(getattr(holder, before, None))
    lifetime.callback(call, getattr(holder, after, None))


def _enter(test: Test) -> None:
    module = files.modules[0]
    if "module" not in lifetimes:
        lifetime = lifetimes["module"] = Lifetime()
        if "unittest" in sys.modules:
            lifetime.callback(sys.modules["unittest"].doModuleCleanups)
        _around(lifetime, module, "setUpModule", "tearDownModule", module)
        _around(lifetime, module, "setup_module", "teardown_module", module)
    if "class" in lifetimes and test.classes == current_classes:
        return
    with contextlib.suppress(Exception):
        lifetimes.pop("class").close()
    lifetime = Lifetime()
    for kind in test.classes:
        if is_test_case(kind):
            lifetime.callback(kind.doClassCleanups)  # pyright: ignore[reportAttributeAccessIssue]
            _around(lifetime, kind, "setUpClass", "tearDownClass", kind)
        _around(lifetime, kind, "setup_class", "teardown_class", kind)
    lifetimes["class"], current_classes[:] = lifetime, test.classes


def _run(test: Test) -> None:
    _enter(test)
    kind = test.classes[-1] if test.classes else None
    is_case = kind is not None and is_test_case(kind)
    instance: Any = kind and (kind(test.attribute) if is_case else kind())
    function = getattr(instance, test.attribute) if kind else test.function
    with Lifetime() as lifetime:
        if kind:
            _around(lifetime, instance, "setup_method", "teardown_method", function)
        else:
            _around(lifetime, files.modules[0], "setup_function", "teardown_function", function)
        request = Request(test.name, instance, test.visible, lifetimes | {"function": lifetime})
        request.given, request.params = test.given, test.params
        values = {name: request.getfixturevalue(name) for name in test.fixtures}
        if is_case:
            return _run_case(instance, test.attribute)
        answer = function(**{name: values[name] for name in test.wanted})
        if type(answer) is CoroutineType:
            finish(answer)
        elif type(answer) is GeneratorType:
            lack("tests that yield")


def _run_case(case: Any, attribute: str) -> None:
    result = Result()
    call_method = case._callTestMethod
    has_ended = False

    def call_to_its_end(method: Callable[[], object]) -> None:
        """`unittest` takes an error of its own for a pass, and does not await a coroutine in a plain TestCase."""
        nonlocal has_ended
        if hasattr(case, "asyncSetUp"):
            # In debug mode, the loop reads the code of every frame.
            case._asyncioRunner.get_loop().set_debug(False)
            call_method(method)
        elif type(answer := method()) is CoroutineType:
            finish(answer)
        has_ended = True

    case._callTestMethod = call_to_its_end
    case.run(result)
    if result.errors:
        raise result.errors[0]
    if not (result.has_passed and has_ended):
        raise Failed(f"{attribute} did not run to its end.")
