// As Node's is when its output is not a terminal, so that nothing typed is echoed.
import { codedError } from "./errors.ts";
import { EventEmitter } from "./events.ts";
import { isWaitedFor, iterate, type Readable, WAKE, waitingOnly } from "./readable.ts";
import { lacking, lackingOptions, moduleOf, realm } from "./system.ts";
import { PROMISIFIED } from "./util.ts";

type Output = { write(text: string): unknown } | undefined;
type Answered = (answer: string) => void;

interface Options {
  input: Readable;
  output?: Output;
  prompt?: string;
}

class Interface extends EventEmitter {
  readonly input: Readable;
  readonly output: Output;
  readonly terminal = false;
  closed?: boolean;
  paused?: boolean;
  #prompt: string;
  #question?: { answered: Answered; oldPrompt: string };
  #partLine = "";
  #lines?: AsyncIterableIterator<unknown>;

  constructor(first: Options | Readable, second?: Output) {
    super();
    const options: Options = "input" in first ? first : { input: first, output: second };
    lackingOptions(options, "readline", "signal");
    const { input, output, prompt = "> " } = options;
    [this.input, this.output, this.#prompt] = [input, output, prompt];

    const onData = waitingOnly(
      () => this.#question !== undefined || isWaitedFor(this, "line"),
      (chunk: unknown) => this.#take(String(chunk)),
    );
    const onEnd = (): void => {
      if (this.#partLine !== "") this.emit("line", this.#partLine);
      this.close();
    };
    const onError = (error: unknown): boolean => this.emit("error", error);
    input.on("data", onData).on("end", onEnd).on("error", onError).resume();
    this.once("close", () => input.off("data", onData).off("end", onEnd).off("error", onError));
    this.on("newListener", () => this.#wake());
  }

  /** A test may give a stream of its own as the input. */
  #wake(): void {
    this.input[WAKE]?.();
  }

  #take(text: string): void {
    const lines = (this.#partLine + text).split(/\r\n|\n|\r/);
    this.#partLine = lines.pop()!;
    for (const line of lines) {
      const question = this.#question;
      this.#question = undefined;
      if (question) {
        this.#prompt = question.oldPrompt;
        question.answered(line);
      } else this.emit("line", line);
    }
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed) throw codedError("ERR_USE_AFTER_CLOSE", "readline was closed");
    lackingOptions(rest[0], "question", "signal");
    const answered = rest.find((item) => typeof item === "function") as Answered | undefined;
    if (!answered) return;
    if (!this.#question) {
      this.#question = { answered, oldPrompt: this.#prompt };
      this.#prompt = query;
    }
    this.prompt();
  }

  prompt(): void {
    this.resume();
    if (this.output === realm.process.stdout && typeof this.#prompt === "string") realm.prompt(this.#prompt);
    else this.output?.write(this.#prompt);
    this.#wake();
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  getPrompt(): string {
    return this.#prompt;
  }

  write(text: string): void {
    // At a terminal, the text would be shown as well.
    realm.lacks("readline's write");
    this.#take(String(text));
  }

  pause(): this {
    if (this.paused) return this;
    this.input.pause();
    this.paused = true;
    this.emit("pause");
    return this;
  }

  resume(): this {
    if (!this.paused) return this;
    this.input.resume();
    this.paused = false;
    this.emit("resume");
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<unknown> {
    return (this.#lines ??= iterate(this, "line", () => this.#wake()));
  }
}

const { question } = Interface.prototype;

function promiseAnswer(this: Interface, query: string, options?: unknown): Promise<string> {
  return new Promise((resolve) => question.call(this, query, typeof options === "object" && options, resolve));
}

Object.assign(question, { [PROMISIFIED]: promiseAnswer });
lacking(Interface.prototype, "readline.Interface", "cursor getCursorPos history line");

class PromisesInterface extends Interface {
  question(query: string, options?: unknown): Promise<string> {
    return promiseAnswer.call(this, query, options);
  }
}

interface Members {
  Interface: typeof Interface;
  createInterface(first: Options | Readable, second?: Output): Interface;
}

const membersFor = (Kind: typeof Interface): Members => ({
  Interface: Kind,
  createInterface: (first, second) => new Kind(first, second),
});

export const readlinePromises = moduleOf("readline/promises", membersFor(PromisesInterface));
export const readline = moduleOf("readline", { ...membersFor(Interface), promises: readlinePromises });
