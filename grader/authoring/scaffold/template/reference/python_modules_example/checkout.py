# Name: Course Staff
# Student number: 10000000
# Description: Works out what a cart of fruit costs.

from cart import Cart
from lib.catalogue import price_of

FREE_EVERY = 3


def line_price(name: str, quantity: int) -> int:
    """Returns the price in cents of this quantity of the fruit with this name. Every third one is free."""
    free = quantity // FREE_EVERY
    return (quantity - free) * price_of(name)


def total(cart: Cart) -> int:
    """Returns the price in cents of all that is in the cart."""
    cents = 0
    for name in cart.names():
        cents += line_price(name, cart.count(name))
    return cents
