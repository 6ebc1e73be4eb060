"""What a course would write without Dozen: a pytest test for each check, on the same cases and judges."""

import ast
import copy
import importlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

student = importlib.import_module("student")
judges = importlib.import_module("judges")


def answer(name: str, script: str | None, args: dict[str, Any]) -> object:
    if script is None:
        return getattr(student, name)(*args.values())
    names = vars(student) | args
    *statements, last = map(ast.unparse, ast.parse(script).body)
    exec("\n".join(statements), names)
    return eval(last, names)


def checking(name: str, cases: list[dict[str, Any]]) -> Callable[[], None]:
    def test() -> None:
        for case in cases:
            args, expect = copy.deepcopy(case["given"]), case["expect"]
            answers = [answer(name, case.get("script"), args) for _ in range(case.get("repeat", 1))]
            if judge := expect.get("judge"):
                assert getattr(judges, judge["name"])(answers, list(case["given"].values()), judge["data"]) is None
            if "returns" in expect:
                assert answers[0] in expect["returns"]
            for key, value in expect.get("after", {}).items():
                assert args[key] == value

    return test


for number, check in enumerate(json.loads(Path("checks.json").read_text(encoding="utf-8"))):
    globals()[f"test_{check['name']}_{number}"] = checking(check["name"], check["cases"])
