# Name: Course Staff
# Student number: 10000000
# Description: Counts and charts a list of quiz marks, and finds their range.


def count_passing(marks: list[int], pass_mark: int) -> int:
    """Returns how many of the marks are pass_mark or more."""
    passing = 0
    for mark in marks:
        if mark >= pass_mark:
            passing += 1
    return passing


def mark_range(marks: list[int]) -> tuple[int, int]:
    """Returns the lowest and the highest of the marks. Raises ValueError if there are none."""
    if len(marks) == 0:
        raise ValueError("no marks")
    return (min(marks), max(marks))


def print_bars(marks: list[int]) -> None:
    """Prints each of the marks with a bar of that length. Returns nothing."""
    for mark in marks:
        print(f"{mark}: {'#' * mark}")
