import type { Turn } from "./dialogue.ts";
import type { Execution } from "./execution.ts";
import { keepPrinted } from "./observed.ts";
import type { Limits } from "./suite.ts";

/**
 * Thrown through a runtime that was told `waitsForInput`, when the code wants a line after the last, or has
 * printed so much that no further question could be shown.
 */
export class WaitsForInput {
  /** `execution` has what was printed until then. */
  constructor(readonly execution: Execution) {}
}

/** The terminal of one run. It hands out the case's lines, and if it is `heard`, notes all that passes. */
export class Terminal {
  private linesRead = 0;
  private stderrRoom: number;

  constructor(
    private readonly execution: Execution,
    private readonly stdin: string[],
    private readonly limits: Limits,
    private readonly heard: boolean,
    private readonly waits: boolean = false,
  ) {
    this.stderrRoom = limits.printedKB * 1024;
    if (heard) execution.dialogue = [];
  }

  /** Whether more text of this kind would make any difference. */
  keeps(kind: "printed" | "stderr"): boolean {
    return this.heard && (kind === "stderr" ? this.stderrRoom > 0 : !this.execution.printedCut);
  }

  /** Past the limit on printing, text is dropped. */
  write(kind: "printed" | "prompt" | "stderr", text: string): void {
    const { execution } = this;
    execution.prints = true;
    if (!this.heard) return;
    if (kind === "stderr") {
      const kept = text.slice(0, this.stderrRoom);
      this.stderrRoom -= kept.length;
      return this.note(kind, kept);
    }
    const before = execution.printed.length;
    keepPrinted(execution, text, this.limits);
    this.note(kind, text.slice(0, execution.printed.length - before));
    if (this.waits && execution.printedCut) throw new WaitsForInput(execution);
  }

  /** The next line, with no line end, or nothing once all have been read. */
  readLine(): string | undefined {
    const line = this.stdin[this.linesRead];
    const { dialogue } = this.execution;
    this.execution.reads = true;
    if (line !== undefined) {
      this.linesRead++;
      dialogue?.push({ kind: "typed", text: line });
    } else if (this.waits) {
      throw new WaitsForInput(this.execution);
    } else if (dialogue?.at(-1)?.kind !== "no-input" && !this.execution.printedCut) {
      dialogue?.push({ kind: "no-input", text: "" });
    }
    return line;
  }

  private note(kind: Turn["kind"], text: string): void {
    if (text === "") return;
    const last = this.execution.dialogue!.at(-1);
    if (last?.kind === kind) last.text += text;
    else this.execution.dialogue!.push({ kind, text });
  }
}
