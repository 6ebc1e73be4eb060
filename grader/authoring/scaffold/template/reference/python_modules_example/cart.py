# Name: Course Staff
# Student number: 10000000
# Description: A shopping cart, which counts the fruit that is put in it.

from prices import line_price


class Cart:
    def __init__(self) -> None:
        """Makes an empty cart."""
        self.quantities: dict[str, int] = {}

    def add(self, name: str, quantity: int) -> None:
        """Puts quantity more of the fruit with this name in the cart."""
        self.quantities[name] = self.count(name) + quantity

    def count(self, name: str) -> int:
        """Returns how many of the fruit with this name the cart holds."""
        return self.quantities.get(name, 0)

    def total(self) -> int:
        """Returns the price in cents of all that is in the cart."""
        cents = 0
        for name, quantity in self.quantities.items():
            cents += line_price(name, quantity)
        return cents
