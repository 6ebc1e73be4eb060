# verify runs these as a student's own tests, to prove that every known fault can be caught.
import unittest

from dates import days_in_month, is_leap_year


class DatesTest(unittest.TestCase):
    def test_1900_was_not_a_leap_year_but_2000_was(self) -> None:
        self.assertFalse(is_leap_year(1900))
        self.assertTrue(is_leap_year(2000))

    def test_a_leap_year_has_366_days(self) -> None:
        self.assertEqual(sum(days_in_month(2024, month) for month in range(1, 13)), 366)

    def test_there_is_no_month_0(self) -> None:
        with self.assertRaises(ValueError):
            days_in_month(2023, 0)
