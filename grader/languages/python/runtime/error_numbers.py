"""Python's half of error-numbers.ts. It runs in the build, before any module has kept a number."""

import errno
import gc
from typing import Any


def renumber(usual: list[int]) -> None:
    def changed(number: int) -> int:
        return usual[number] if number < len(usual) else number

    # CPython finds the subclass of OSError for a number in a dict that has no name.
    [classes] = [each for each in gc.get_referrers(FileNotFoundError) if _is_table_of_classes(each)]
    for table in (classes, errno.errorcode):
        renumbered = {changed(number): value for number, value in table.items()}
        table.clear()  # pyright: ignore[reportAttributeAccessIssue]
        table.update(renumbered)  # pyright: ignore[reportAttributeAccessIssue]
    errno.__dict__.update({name: changed(number) for name, number in vars(errno).items() if name.startswith("E")})


def _is_table_of_classes(table: Any) -> bool:
    return isinstance(table, dict) and errno.ENOENT in table
