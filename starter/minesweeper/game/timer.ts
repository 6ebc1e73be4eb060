const REDRAW_MS = 200;

/** Shows the time since the first move. */
export class Timer {
  private startedAt?: number;
  private ticking?: ReturnType<typeof setInterval>;

  constructor(private readonly display: HTMLElement) {}

  /** Does nothing if it has started already. */
  start(): void {
    this.startedAt ??= Date.now();
    this.ticking ??= setInterval(() => this.draw(), REDRAW_MS);
  }

  /** Returns the time as it is shown. */
  stop(): string {
    clearInterval(this.ticking);
    return this.draw();
  }

  reset(): void {
    this.stop();
    this.startedAt = this.ticking = undefined;
    this.draw();
  }

  private draw(): string {
    const seconds = this.startedAt === undefined ? 0 : Math.floor((Date.now() - this.startedAt) / 1000);
    return (this.display.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  }
}
