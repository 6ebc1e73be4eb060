"""Runs a suite's cases on a student's file in an ordinary CPython, with none of Dozen's own code.

It knows only what the two games' suites use: plain JSON values, `returns`, `after`, judges, scripts and `repeat`.
"""

import _thread
import ast
import contextlib
import copy
import importlib
import io
import json
import math
import random
import runpy
import signal
import sys
import threading
import time
import warnings
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

Table = dict[str, Any]

# Of processor time, so that a busy machine changes no verdict.
SECONDS_FOR_A_CASE = 3
ENDLESS = ("out-of-steps", "too-deep")

deadline = math.inf


class TooSlow(BaseException):
    """Ends an endless loop."""


def stop_if_late(*_: object) -> None:
    if time.process_time() > deadline:
        raise TooSlow


def keep_interrupting() -> None:
    """Windows has no timer signals, so a thread stands in for one."""
    while True:
        time.sleep(0.1)
        _thread.interrupt_main()


def compile_file(path: str) -> CodeType:
    """Leaves out bare calls such as `main()`, and puts an empty module in the place of any that is missing."""
    tree = ast.parse(Path(path).read_bytes())
    tree.body = [node for node in tree.body if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Call))]
    names = [alias.name for node in tree.body if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in tree.body if isinstance(node, ast.ImportFrom) and node.module]
    for name in names:
        try:
            importlib.import_module(name)
        except ImportError:
            sys.modules[name] = ModuleType(name)
    return compile(tree, path, "exec")


def load(code: CodeType) -> Table:
    module: Table = {"__name__": "student"}
    exec(code, module)
    return module


def call(module: Table, name: str, given: Table, script: str | None) -> object:
    if script is None:
        return module[name](*given.values())
    *statements, last = script.strip().split("\n")
    scope = module | given
    exec("\n".join(statements), scope)
    return eval(last, scope)


def same(actual: object, expected: object) -> bool:
    """A tuple is as good as a list, but 1 is not True."""
    if isinstance(expected, list):
        return isinstance(actual, list | tuple) and len(actual) == len(expected) and all(map(same, actual, expected))
    return isinstance(actual, bool) == isinstance(expected, bool) and actual == expected


def try_case(code: CodeType, name: str, case: Table, judges: Table, seed: int) -> str:
    global deadline
    module = load(code)
    random.seed(seed)
    copies = [copy.deepcopy(case["given"]) for _ in range(case.get("repeat", 1))]
    try:
        deadline = time.process_time() + SECONDS_FOR_A_CASE
        answers = [call(module, name, given, case.get("script")) for given in copies]
    except TooSlow:
        return "out-of-steps"
    except RecursionError:
        return "too-deep"
    except (Exception, SystemExit):
        return "threw"
    finally:
        deadline = math.inf

    expect = case["expect"]
    returned = answers if "repeat" in case else answers[0]
    if "returns" in expect and not any(same(returned, answer) for answer in expect["returns"]):
        return "wrong"
    if not all(same(copies[0][argument], after) for argument, after in expect.get("after", {}).items()):
        return "wrong"
    judge = expect.get("judge")
    if judge and judges[judge["name"]](returned, list(case["given"].values()), judge["data"]):
        return "wrong"
    return "passed"


def try_check(code: CodeType, name: str, check: Table, hidden: list[Table], judges: Table) -> str:
    """The verdict of the first case that fails. A check of one side effect minds a crash only if no case finishes."""
    if name not in load(code):
        return "missing"
    verdicts = []
    for seed, case in enumerate(check["cases"] + hidden, start=1):
        verdict = try_case(code, name, case, judges, seed)
        if verdict != "passed" and not ("only" in check and verdict in ("threw", *ENDLESS)):
            return verdict
        verdicts.append(verdict)
        # As in Dozen, no case is run after one that would never end.
        if verdict in ENDLESS:
            break
    return "passed" if "passed" in verdicts else verdicts[0]


def report(job_json: str) -> None:
    """Prints a line for each check, or else the error that stopped this program."""
    sys.stderr = sys.stdout
    warnings.simplefilter("ignore")
    job = json.loads(job_json)
    try:
        code = compile_file(job["path"])
    except SyntaxError:
        print("does not compile")
        return
    judges = runpy.run_path(job["judges"])
    signal.signal(signal.SIGINT, stop_if_late)
    threading.Thread(target=keep_interrupting, daemon=True).start()
    for part in job["suite"]["parts"]:
        for check in part["checks"]:
            hidden = job["suite"]["staff"]["hidden"][part["id"]][check["id"]]
            with contextlib.redirect_stdout(io.StringIO()):
                verdict = try_check(code, part["covers"][0], check, hidden, judges)
            print(f"{part['id']} {check['id']}: {'threw' if verdict == 'too-deep' else verdict}")
