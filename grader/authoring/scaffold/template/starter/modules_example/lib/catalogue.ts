// This file is provided. Leave it as it is.

const PRICES: Record<string, number> = { apple: 40, pear: 55, plum: 25 };

// Returns the price in cents of one of the fruit with this name.
export function priceOf(name: string): number {
  if (!Object.hasOwn(PRICES, name)) {
    throw new Error(`The shop has no ${name}.`);
  }
  return PRICES[name];
}
