# Name: Course Staff
# Student number: 10000000
# Description: Finds leap years and the lengths of months.

LEAP_CYCLE = 4
CENTURY = 100
LEAP_CENTURY = 400
FEBRUARY = 2
DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]


def is_leap_year(year: int) -> bool:
    """Returns whether the year is a leap year."""
    return year % LEAP_CYCLE == 0 and (year % CENTURY != 0 or year % LEAP_CENTURY == 0)


def days_in_month(year: int, month: int) -> int:
    """Returns how many days the month has in that year. Raises ValueError if there is no such month."""
    if month < 1 or month > len(DAYS):
        raise ValueError(f"There is no month {month}.")
    leap_day = 1 if month == FEBRUARY and is_leap_year(year) else 0
    return DAYS[month - 1] + leap_day
