"""pytest's `approx`."""

import math
import numbers
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

RELATIVE, ABSOLUTE = 1e-6, 1e-12


def _is_number(value: object) -> bool:
    return isinstance(value, numbers.Complex | Decimal) and not isinstance(value, bool)


def _is_sequence(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


class Approx:
    def __init__(self, expected: Any, rel: Any = None, abs: Any = None, nan_ok: bool = False) -> None:
        if isinstance(expected, set | frozenset):
            raise TypeError("pytest.approx() only supports ordered sequences")
        self.expected, self.relative, self.absolute, self.nan_ok = expected, rel, abs, nan_ok

    def __eq__(self, actual: Any) -> bool:
        expected: Any = self.expected
        if isinstance(expected, Mapping):
            has_keys = isinstance(actual, Mapping) and set(actual) == set(expected)
            return has_keys and all(self.is_near(actual[key], expected[key]) for key in expected)
        if _is_sequence(expected):
            has_length = hasattr(actual, "__len__") and len(actual) == len(expected)
            return has_length and all(map(self.is_near, actual, expected))
        return self.is_near(actual, expected)

    def is_near(self, actual: Any, expected: Any) -> bool:
        if isinstance(expected, bool) or not _is_number(expected):
            return actual is expected if isinstance(expected, bool) else bool(actual == expected)
        if not _is_number(actual) and not isinstance(actual, bool):
            return False
        if actual == expected:
            return True
        if math.isnan(abs(expected)):
            return self.nan_ok and math.isnan(abs(actual))
        return not math.isinf(abs(expected)) and abs(expected - actual) <= self.tolerance(expected)

    def tolerance(self, expected: Any) -> float:
        if self.absolute is not None and self.relative is None:
            return float(self.absolute)
        relative = float(RELATIVE if self.relative is None else self.relative) * float(abs(expected))
        return max(relative, float(ABSOLUTE if self.absolute is None else self.absolute))

    def __bool__(self) -> bool:
        raise AssertionError("approx() is for comparing, as in: assert a == approx(b)")

    def __repr__(self) -> str:
        expected = self.expected
        return f"{expected} ± {self.tolerance(expected):.1e}" if _is_number(expected) else f"approx({expected!r})"
