# Name: YOUR NAME HERE
# Student number: YOUR STUDENT NUMBER HERE
# Description: TODO describe this file


def is_leap_year(year: int) -> bool:
    """TODO: replace this line with one that says what is_leap_year does."""
    return False


def days_in_month(year: int, month: int) -> int:
    """TODO: replace this line with one that says what days_in_month does."""
    return 0
