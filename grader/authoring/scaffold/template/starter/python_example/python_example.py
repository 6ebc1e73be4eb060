# Name: YOUR NAME HERE
# Student number: YOUR STUDENT NUMBER HERE
# Description: TODO describe this file


def count_passing(marks: list[int], pass_mark: int) -> int:
    """TODO: replace this line with one that says what count_passing does."""
    return 0


def mark_range(marks: list[int]) -> tuple[int, int]:
    """TODO: replace this line with one that says what mark_range does."""
    return (0, 0)


def print_bars(marks: list[int]) -> None:
    """TODO: replace this line with one that says what print_bars does."""
