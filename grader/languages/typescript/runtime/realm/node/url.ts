// Only the URLs of files, which is how a module finds what is beside it.
import { codedError } from "./errors.ts";
import { dirname, join, resolve } from "./path.ts";
import { lacking, moduleOf, realm } from "./system.ts";

const FILE = "file://";

export class URL {
  readonly #path: string;

  constructor(address: unknown, base?: unknown) {
    const [text, from] = [String(address), String(base)];
    const whole = /^\w+:/.test(text) ? text : from;
    if (!whole.startsWith(`${FILE}/`) || /[?#]/.test(text + whole)) {
      realm.lacks("a URL that is not a file's");
      throw codedError("ERR_INVALID_URL", "Invalid URL", TypeError);
    }
    const start = whole.slice(FILE.length);
    const path = whole === text ? start : text.startsWith("/") ? text : `${dirname(`${start}.`)}/${text}`;
    this.#path = join(path.replace(/\/\.\.?$/, "$&/")).replace(/[^!-~]+/g, encodeURI);
  }

  get protocol(): string {
    return "file:";
  }

  get pathname(): string {
    return this.#path;
  }

  get href(): string {
    return FILE + this.pathname;
  }

  toString(): string {
    return this.href;
  }

  toJSON(): string {
    return this.href;
  }
}

lacking(URL, "URL", "canParse parse createObjectURL revokeObjectURL");
lacking(URL.prototype, "URL.prototype", "hash host hostname origin password port search searchParams username");

export const fileURLToPath = (url: unknown): string => decodeURIComponent(new URL(url).pathname);

export const url = moduleOf("url", {
  URL,
  fileURLToPath,
  pathToFileURL: (path: string) => new URL(FILE + resolve(path).replace(/[%?#]/g, encodeURIComponent)),
});
