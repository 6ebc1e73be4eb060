/** Files that are linked, directly or through others. The first of each set stands for it. */
export class LinkedFiles {
  readonly #parents = new Map<number, number>();
  readonly #sizes = new Map<number, number>();

  first(file: number): number {
    let first = file;
    while (this.#parents.has(first)) first = this.#parents.get(first)!;
    if (first !== file) this.#parents.set(file, first);
    return first;
  }

  size(file: number): number {
    return this.#sizes.get(this.first(file)) ?? 1;
  }

  /** Returns whether the two were apart until now. */
  link(a: number, b: number): boolean {
    const [first, other] = [this.first(a), this.first(b)].sort((x, y) => x - y);
    if (first === other) return false;
    this.#sizes.set(first, this.size(a) + this.size(b));
    this.#parents.set(other, first);
    return true;
  }
}
