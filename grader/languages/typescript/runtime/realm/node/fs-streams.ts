import type { Binary } from "../../system.ts";
import { binaryOf } from "./buffer.ts";
import { codedError } from "./errors.ts";
import { EventEmitter } from "./events.ts";
import { optionsOf } from "./fs-calls.ts";
import { newDescriptor, open, type OpenFile, pathOf, readFrom, writeTo } from "./open-file.ts";
import { closeStream, Readable } from "./readable.ts";
import { lacking, lackingOptions, realm } from "./system.ts";

/** As in Node, a timer with no delay fires before the disk answers. */
export const DISK_MS = 1.5;

type Done = (error?: unknown) => void;

/** Gives the file, once the disk has answered, unless that ended the stream with an error. */
function openFor(stream: Readable | WriteStream, place: unknown, flags: string): { file?: OpenFile } {
  const path = pathOf(place);
  const opened: { file?: OpenFile } = {};
  Object.assign(stream, { path });
  realm.schedule(() => {
    try {
      opened.file = open(path, flags);
    } catch (error) {
      return void stream.destroy(error);
    }
    if (stream.listenerCount("open") > 0) stream.emit("open", newDescriptor(opened.file));
    stream.emit("ready");
  }, DISK_MS);
  return opened;
}

/** A file comes in one chunk, where Node's would come 64 KB at a time. */
export function createReadStream(place: unknown, options?: unknown): Readable {
  lackingOptions(options, "fs.createReadStream", "start", "end", "fd", "highWaterMark", "signal");
  const { encoding, flags = "r" } = optionsOf(options);
  const pull = (): Binary | undefined => readFrom(opened.file!) || undefined;
  const stream = new Readable({ pull, delay: DISK_MS, isTyped: false }, encoding);
  const opened = openFor(stream, place, flags);
  return stream;
}

export class WriteStream extends EventEmitter {
  bytesWritten = 0;
  writableEnded = false;
  destroyed = false;
  readonly #opened: { file?: OpenFile };
  readonly #encoding?: string;
  /** What the next flush will write, if one is due. */
  #batch?: { binary: Binary; callbacks: Done[] };

  constructor(place: unknown, options?: unknown) {
    super();
    lackingOptions(options, "fs.createWriteStream", "start", "fd", "signal");
    const { encoding, flags = "w" } = optionsOf(options);
    this.#encoding = encoding;
    this.#opened = openFor(this, place, flags);
  }

  write(chunk: unknown, ...rest: unknown[]): boolean {
    const binary = binaryOf(chunk, typeof rest[0] === "string" ? rest[0] : this.#encoding, "chunk");
    if (this.writableEnded) return !this.destroy(codedError("ERR_STREAM_WRITE_AFTER_END", "write after end"));
    if (!this.#batch) realm.schedule(() => this.#flush(), DISK_MS);
    this.#batch ??= { binary: "", callbacks: [] };
    this.#batch.binary += binary;
    if (typeof rest.at(-1) === "function") this.#batch.callbacks.push(rest.at(-1) as Done);
    return true;
  }

  #flush(): void {
    const { binary, callbacks } = this.#batch!;
    this.#batch = undefined;
    if (this.destroyed) return;
    try {
      writeTo(this.#opened.file!, binary);
    } catch (error) {
      return void this.destroy(error);
    }
    this.bytesWritten += binary.length;
    for (const done of callbacks) done(null);
  }

  end(...args: unknown[]): this {
    if (typeof args.at(-1) === "function") this.once("finish", args.pop() as Done);
    if (args[0] !== undefined && args[0] !== null) this.write(args[0], args[1]);
    if (!this.writableEnded) this.write("", () => (this.emit("finish"), this.destroy()));
    this.writableEnded = true;
    return this;
  }

  close(done?: Done): void {
    if (done) this.once("close", done);
    this.end();
  }

  destroy(error?: unknown): this {
    return closeStream(this, error);
  }
}

lacking(WriteStream.prototype, "fs.WriteStream", "cork uncork fd pending setDefaultEncoding writable writableFinished");
