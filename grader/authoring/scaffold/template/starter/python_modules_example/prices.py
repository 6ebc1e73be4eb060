# Name: YOUR NAME HERE
# Student number: YOUR STUDENT NUMBER HERE
# Description: TODO describe this file

from lib.catalogue import price_of


def line_price(name: str, quantity: int) -> int:
    """TODO: replace this line with one that says what line_price does."""
    return 0
