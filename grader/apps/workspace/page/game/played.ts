import type { WorkerPort } from "../../../../core/ports.ts";
import { textOf } from "../../../../core/text/read-source.ts";
import { element } from "../../../../hosts/browser/element.ts";
import type { FromWorker, Notice, StudentCode, ToWorker } from "../../../play/runtime/protocol.ts";
import { studentPathsOf } from "../../../play/student-code.ts";
import type { Contents } from "../../contents.ts";
import type { FromFrame, Kept, StartGame, ToFrame } from "../../game/protocol.ts";
import { allAssets, pageHost } from "../packed.ts";

export interface PlayedListener {
  onShown(): void;
  onNotice(notice: Notice): void;
  onKeep(kept: Kept, load?: boolean): void;
}

/** One load of the game's page on one version of the student's code: a frame, and the workers that it asks for. */
export class Played {
  /** Without `allow-same-origin`, it cannot reach this page or what that has stored. */
  readonly frame = element("iframe", { title: "The game", sandbox: "allow-scripts allow-forms allow-modals" });
  private readonly workers = new Map<number, Promise<WorkerPort<StartGame | ToWorker>>>();
  private readonly ending = new AbortController();

  constructor(
    private readonly contents: Contents,
    readonly code: StudentCode,
    private readonly listener: PlayedListener,
  ) {
    const { signal } = this.ending;
    addEventListener("message", ({ source, data }) => source === this.frame.contentWindow && this.receive(data), {
      signal,
    });
  }

  async open(stage: HTMLElement, kept: Kept): Promise<void> {
    const script = textOf(await pageHost.asset("game-frame.js"));
    if (this.ending.signal.aborted) return;
    this.frame.srcdoc = `<!doctype html><script>${script}</${"script"}>`;
    this.frame.addEventListener("load", () => this.tell({ kind: "open", game: this.contents.game!, kept }), {
      once: true,
    });
    stage.append(this.frame);
  }

  close(): void {
    this.ending.abort();
    this.frame.remove();
    for (const worker of this.workers.keys()) this.stop(worker);
  }

  private tell(message: ToFrame): void {
    this.frame.contentWindow?.postMessage(message, "*");
  }

  private receive(data: FromFrame): void {
    if (data.kind === "shown") this.listener.onShown();
    else if (data.kind === "keep") this.listener.onKeep(data.kept, data.load);
    else if (data.kind === "notice") this.listener.onNotice(data.notice);
    else if (data.kind === "stop") this.stop(data.worker);
    else {
      if (!this.workers.has(data.worker)) this.workers.set(data.worker, this.start(data.worker));
      void this.workers.get(data.worker)!.then((port) => port.send(data.message));
    }
  }

  private async start(worker: number): Promise<WorkerPort<StartGame | ToWorker>> {
    const { suite, game } = this.contents;
    const port = pageHost.spawn<StartGame | ToWorker, FromWorker>("worker", {
      onMessage: (message) => this.tell({ kind: "from-worker", worker, message }),
      onDeath: (death) => this.tell({ kind: "death", worker, death }),
    });
    const rules = { modules: game!.modules, code: this.code, studentPaths: studentPathsOf(suite) };
    port.send({ rules, suite: { brief: suite.brief, limits: suite.limits }, assets: await allAssets() });
    return port;
  }

  private stop(worker: number): void {
    void this.workers.get(worker)?.then((port) => port.stop());
    this.workers.delete(worker);
  }
}
