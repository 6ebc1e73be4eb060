const MAX_PRINTS = 300;

/** A console that falls silent when one call prints too much, since an endless flood would freeze the page. */
export class PrintLimit {
  readonly console: Console;
  private prints = 0;

  constructor(output: Console) {
    const limit =
      (print: (...values: unknown[]) => void) =>
      (...values: unknown[]): void => {
        this.prints++;
        if (this.prints <= MAX_PRINTS) print(...values);
        else if (this.prints === MAX_PRINTS + 1) output.log(`(Only the first ${MAX_PRINTS} prints are shown.)`);
      };
    const methods = Object.entries(output).filter(([, method]) => typeof method === "function");
    this.console = Object.fromEntries(methods.map(([name, method]) => [name, limit(method)])) as unknown as Console;
  }

  renew(): void {
    this.prints = 0;
  }
}
