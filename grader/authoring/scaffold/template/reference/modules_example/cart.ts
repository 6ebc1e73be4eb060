// Name: Course Staff
// Student number: 10000000
// Description: A shopping cart, which counts the fruit that is put in it.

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

  // Returns the name of each fruit in the cart, in the order in which they were first added.
  names(): string[] {
    return [...this.quantities.keys()];
  }
}
