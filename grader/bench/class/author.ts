/** A made-up student: a seeded source of choices, and the habits that run through one file. */
export class Author {
  #state: number;
  /** Helper functions that the file needs, by name. */
  readonly helpers = new Map<string, string>();
  readonly r: string;
  readonly c: string;
  /** The chance of a slip at each place where one can be made. */
  readonly #carelessness: number;

  constructor(seed: number) {
    this.#state = seed;
    [this.r, this.c] = this.pick(["r", "c"], ["i", "j"], ["y", "x"], ["rowIndex", "colIndex"], ["down", "across"]);
    this.#carelessness = this.pick(0, 0, 0.04, 0.1, 0.25);
  }

  /** A number from 0 up to 1. */
  random(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  pick<T>(...choices: T[]): T {
    return choices[Math.floor(this.random() * choices.length)];
  }

  /** Only the chosen writer runs, so only its helpers join the file. */
  method(...writers: (() => string)[]): string {
    return this.pick(...writers)();
  }

  shuffle<T>(items: T[]): T[] {
    const keyed = items.map((item) => ({ item, key: this.random() }));
    return keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
  }

  /** The right code or, now and then, one of the wrong ones. */
  slip(right: string, ...wrong: string[]): string {
    return this.random() < this.#carelessness ? this.pick(...wrong) : right;
  }

  /** Adds a helper function to the file, and gives its name. */
  helper(name: string, comment: string, signature: string, body: string): string {
    if (!this.helpers.has(name)) this.helpers.set(name, `// ${comment}\nfunction ${name}${signature} {\n${body}\n}`);
    return name;
  }
}
