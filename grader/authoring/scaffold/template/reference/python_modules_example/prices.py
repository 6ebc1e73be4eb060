# Name: Course Staff
# Student number: 10000000
# Description: Works out what some fruit costs.

from lib.catalogue import price_of

FREE_EVERY = 3


def line_price(name: str, quantity: int) -> int:
    """Returns the price in cents of this quantity of the fruit with this name. Every third one is free."""
    free = quantity // FREE_EVERY
    return (quantity - free) * price_of(name)
