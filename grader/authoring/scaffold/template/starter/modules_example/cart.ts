// Name: YOUR NAME HERE
// Student number: YOUR STUDENT NUMBER HERE
// Description: TODO describe this file

import { linePrice } from "./prices.ts";

export class Cart {
  // TODO: replace this line with a comment that says what add does.
  add(name: string, quantity: number): void {}

  // TODO: replace this line with a comment that says what count does.
  count(name: string): number {
    return 0;
  }

  // TODO: replace this line with a comment that says what total does.
  total(): number {
    return 0;
  }
}
