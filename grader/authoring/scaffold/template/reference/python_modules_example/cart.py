# Name: Course Staff
# Student number: 10000000
# Description: A shopping cart, which counts the fruit that is put in it.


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

    def names(self) -> list[str]:
        """Returns the name of each fruit in the cart, in the order in which they were first added."""
        return list(self.quantities)
