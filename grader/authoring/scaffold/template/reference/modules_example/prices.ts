// Name: Course Staff
// Student number: 10000000
// Description: Works out what some fruit costs.

import { priceOf } from "./lib/catalogue.ts";

const FREE_EVERY = 3;

// Returns the price in cents of this quantity of the fruit with this name. Every third one is free.
export function linePrice(name: string, quantity: number): number {
  const free = Math.floor(quantity / FREE_EVERY);
  return (quantity - free) * priceOf(name);
}
