const REDRAW_MS = 200;

/** Shows the time from the first move to the last. */
export class Timer {
  private startedAt?: number;
  private stoppedAt?: number;

  constructor(private readonly display: HTMLElement) {
    setInterval(() => this.draw(), REDRAW_MS);
  }

  /** Does nothing if it has started already. */
  start(): void {
    this.startedAt ??= Date.now();
  }

  stop(): void {
    this.stoppedAt ??= Date.now();
    this.draw();
  }

  reset(): void {
    this.startedAt = this.stoppedAt = undefined;
    this.draw();
  }

  get text(): string {
    const now = this.stoppedAt ?? Date.now();
    const seconds = Math.floor((now - (this.startedAt ?? now)) / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  private draw(): void {
    if (this.display.textContent !== this.text) this.display.textContent = this.text;
  }
}
