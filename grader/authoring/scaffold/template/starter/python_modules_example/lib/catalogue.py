# This file is provided. Leave it as it is.

PRICES = {"apple": 40, "pear": 55, "plum": 25}


def price_of(name: str) -> int:
    """Returns the price in cents of one of the fruit with this name."""
    if name not in PRICES:
        raise ValueError(f"The shop has no {name}.")
    return PRICES[name]
