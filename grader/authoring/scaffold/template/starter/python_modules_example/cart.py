# Name: YOUR NAME HERE
# Student number: YOUR STUDENT NUMBER HERE
# Description: TODO describe this file

from prices import line_price


class Cart:
    def __init__(self) -> None:
        """TODO: replace this line with one that says what a new cart is like."""

    def add(self, name: str, quantity: int) -> None:
        """TODO: replace this line with one that says what add does."""

    def count(self, name: str) -> int:
        """TODO: replace this line with one that says what count does."""
        return 0

    def total(self) -> int:
        """TODO: replace this line with one that says what total does."""
        return 0
