// Name: YOUR NAME HERE
// Student number: YOUR STUDENT NUMBER HERE
// Description: TODO describe this file

import { priceOf } from "./lib/catalogue.ts";

// TODO: replace this line with a comment that says what linePrice does.
export function linePrice(name: string, quantity: number): number {
  return 0;
}
