import unittest

from dates import days_in_month, is_leap_year


class DatesTest(unittest.TestCase):
    def test_january_has_31_days(self) -> None:
        self.assertEqual(days_in_month(2023, 1), 31)

    # TODO: add your tests here.
