import type { Execution } from "../../../core/model/execution.ts";
import type { Limits } from "../../../core/model/suite.ts";
import { Terminal } from "../../../core/model/terminal.ts";

type Decoder = InstanceType<typeof TextDecoder>;

/** The terminal of one run, in the bytes that CPython reads and writes. */
export class Streams {
  private readonly terminal: Terminal;
  private readonly decoders: { printed?: Decoder; stderr?: Decoder } = {};
  private restOfLine?: Uint8Array;

  constructor(execution: Execution, stdin: string[], limits: Limits, heard: boolean, waits?: boolean) {
    this.terminal = new Terminal(execution, stdin, limits, heard, waits);
  }

  /** Never more than a line, so that CPython reads none before the code asks for it. */
  read(most: number): Uint8Array {
    if (!this.restOfLine?.length) {
      const line = this.terminal.readLine();
      this.restOfLine = new TextEncoder().encode(line === undefined ? "" : `${line}\n`);
    }
    const bytes = this.restOfLine.subarray(0, most);
    this.restOfLine = this.restOfLine.subarray(most);
    return bytes;
  }

  write(bytes: Uint8Array, isError: boolean): void {
    const kind = isError ? "stderr" : "printed";
    if (!this.terminal.keeps(kind)) return this.terminal.write(kind, "");
    const decoder = (this.decoders[kind] ??= new TextDecoder("utf-8", { ignoreBOM: true }));
    this.terminal.write(kind, decoder.decode(bytes, { stream: true }));
  }

  prompt(text: string): void {
    if (text !== "") this.terminal.write("prompt", text);
  }
}
