// Name: Course Staff
// Student number: 10000000
// Description: A shopping cart, which counts the fruit that is put in it.

import { linePrice } from "./prices.ts";

export class Cart {
  private quantities = new Map<string, number>();

  // Puts quantity more of the fruit with this name in the cart.
  add(name: string, quantity: number): void {
    this.quantities.set(name, this.count(name) + quantity);
  }

  // Returns how many of the fruit with this name the cart holds.
  count(name: string): number {
    return this.quantities.get(name) ?? 0;
  }

  // Returns the price in cents of all that is in the cart.
  total(): number {
    let cents = 0;
    for (const [name, quantity] of this.quantities) {
      cents += linePrice(name, quantity);
    }
    return cents;
  }
}
