import { type FromWorker, type ToWorker, TRACE } from "../../../play/runtime/protocol.ts";

export type Answerer = (message: ToWorker) => Promise<void>;

/** Half of a connection's tick, so that it sees every change that lasts. */
const MS_BETWEEN_REPORTS = 50;
const MOST_PRINTED_AT_ONCE = 20_000;

/** Tells the page what a worker is doing, even in an endless loop, and never so often that the page would freeze. */
export class Reporter {
  trace: Int32Array = new Int32Array(Object.keys(TRACE).length);
  private printed = "";
  private lastReport = 0;

  constructor(private readonly post: (message: FromWorker) => void) {}

  readonly send = (message: FromWorker): void => {
    this.report();
    this.post(message);
  };

  readonly print = (text: string): void => {
    const room = MOST_PRINTED_AT_ONCE - this.printed.length;
    if (room > 0) this.printed += text.length < room ? text : `${text.slice(0, room)}...\n`;
  };

  readonly tick = (): void => {
    if (Math.abs(Date.now() - this.lastReport) > MS_BETWEEN_REPORTS) this.report();
  };

  private report(): void {
    this.lastReport = Date.now();
    this.post({ kind: "trace", trace: this.trace });
    if (this.printed) this.post({ kind: "printed", text: this.printed });
    this.printed = "";
  }
}
