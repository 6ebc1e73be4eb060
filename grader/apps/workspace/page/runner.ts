import type { Stage } from "../../../core/checks/stages.ts";
import type { Suite } from "../../../core/model/suite.ts";
import type { WorkerPort } from "../../../core/ports.ts";
import type { FromWorker, Input, Output, Request, RequestName, Start } from "../worker/protocol.ts";
import { allAssets, pageHost } from "./packed.ts";

const POLL_MS = 250;

/** The worker is gone: it made no progress in this stage, or it died there, or `stop` was called. */
export class WorkerLost extends Error {
  constructor(
    readonly why: "stalled" | "died" | "stopped",
    readonly stage: Stage,
    message: string,
  ) {
    super(message);
  }
}

type Port = WorkerPort<Start | Request>;

interface Asked extends Request {
  resolve(output: never): void;
  reject(error: Error): void;
}

/** Puts requests to a worker, one at a time. It starts when it is first needed, and again after it has been lost. */
export class Runner {
  /** Where the running request is. It is `idle` while the worker starts. */
  stage: Stage = { kind: "idle" };
  private worker?: Promise<Port>;
  /** The first is running. */
  private readonly asked: Asked[] = [];
  private timer?: ReturnType<typeof setInterval>;
  private silentMs = 0;

  constructor(private readonly suite: Suite) {}

  /** Rejects with a `WorkerLost`, or with a plain error for a fault of Dozen's own. */
  ask<Name extends RequestName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      if (this.asked.push({ name, input, resolve, reject }) === 1) this.sendNext();
    });
  }

  /** Starts the worker ahead of the first request. */
  start(): Promise<Port> {
    if (this.worker) return this.worker;
    const port: Port = pageHost.spawn<Start | Request, FromWorker>("worker", {
      onMessage: (message) => this.worker === worker && this.receive(message),
      onDeath: ({ message }) => this.worker === worker && this.lose("died", message),
    });
    const worker: Promise<Port> = allAssets()
      .then((assets) => port.send({ suite: this.suite, assets }))
      .catch(({ message }) => this.worker === worker && this.lose("died", message))
      .then(() => port);
    return (this.worker = worker);
  }

  /** Ends the worker, with the running request and all that wait. */
  stop(): void {
    for (const { reject } of this.asked.splice(1)) reject(new WorkerLost("stopped", this.stage, "it was stopped"));
    this.lose("stopped", "it was stopped");
  }

  private sendNext(): void {
    if (this.asked.length === 0) return;
    const [{ name, input }] = this.asked;
    this.silentMs = 0;
    this.timer = setInterval(() => this.watch(), POLL_MS);
    void this.start().then((worker) => worker.send({ name, input }));
  }

  private receive(message: FromWorker): void {
    this.silentMs = 0;
    if ("stage" in message) this.stage = message.stage;
    else if ("output" in message) this.finish()?.resolve(message.output as never);
    else this.finish()?.reject(new Error(message.fault));
  }

  /** It counts its own ticks and not the clock, so a sleeping computer or a hidden tab stops nobody. */
  private watch(): void {
    if (this.stage.kind !== "idle") this.silentMs += POLL_MS;
    if (this.silentMs > this.suite.limits.watchdogSeconds * 1000) this.lose("stalled", "it did not end");
  }

  private lose(why: WorkerLost["why"], message: string): void {
    const lost = new WorkerLost(why, this.stage, message);
    void this.worker?.then((worker) => worker.stop());
    this.worker = undefined;
    this.finish()?.reject(lost);
  }

  private finish(): Asked | undefined {
    const finished = this.asked.shift();
    clearInterval(this.timer);
    this.stage = { kind: "idle" };
    this.sendNext();
    return finished;
  }
}
