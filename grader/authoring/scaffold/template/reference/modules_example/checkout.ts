// Name: Course Staff
// Student number: 10000000
// Description: Works out what a cart of fruit costs.

import type { Cart } from "./cart.ts";
import { priceOf } from "./lib/catalogue.ts";

const FREE_EVERY = 3;

// Returns the price in cents of this quantity of the fruit with this name. Every third one is free.
export function linePrice(name: string, quantity: number): number {
  const free = Math.floor(quantity / FREE_EVERY);
  return (quantity - free) * priceOf(name);
}

// Returns the price in cents of all that is in the cart.
export function total(cart: Cart): number {
  let cents = 0;
  for (const name of cart.names()) {
    cents += linePrice(name, cart.count(name));
  }
  return cents;
}
