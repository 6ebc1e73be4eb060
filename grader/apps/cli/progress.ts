const BAR_WIDTH = 24;
const LEAST_BETWEEN_LINES = 25;

/** Shows progress on standard error: a bar that redraws itself on a terminal, and a line now and then in a log. */
export class ProgressBar {
  private shown = "";

  show(task: string, done: number, total: number): void {
    const { stderr } = process;
    const share = total > 0 ? done / total : 1;
    if (stderr.isTTY) {
      const bar = "#".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
      this.shown = `[${bar}] ${done}/${total} ${task}`;
      stderr.write(`\r${this.shown.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
      return;
    }
    const step = `${task} ${Math.floor(done / Math.max(LEAST_BETWEEN_LINES, total / 4))}`;
    if (step !== this.shown || done === total) stderr.write(`${task}: ${done}/${total}\n`);
    this.shown = step;
  }

  clear(): void {
    if (process.stderr.isTTY && this.shown) process.stderr.write("\r\x1b[K");
    this.shown = "";
  }
}
