import { codedError } from "./errors.ts";
import { lackingOptions, realm } from "./system.ts";

interface Option {
  type: "string" | "boolean";
  short?: string;
  multiple?: boolean;
  default?: unknown;
}

interface Settings {
  args?: string[];
  options?: Record<string, Option>;
  strict?: boolean;
  allowPositionals?: boolean;
}

function refuse(code: string, message: string): never {
  throw codedError(`ERR_PARSE_ARGS_${code}`, message, TypeError);
}

export function parseArgs(settings: Settings = {}): object {
  lackingOptions(settings, "util.parseArgs", "tokens", "allowNegative");
  const { args = (realm.process.argv as string[]).slice(2), options = {}, strict = true } = settings;
  const { allowPositionals = !strict } = settings;
  const values: Record<string, unknown> = Object.create(null);
  const positionals: string[] = [];
  const left = [...args];

  function take(name: string, written: string, value?: string): void {
    const option = Object.hasOwn(options, name) ? options[name] : undefined;
    const isApart = option?.type === "string" && value === undefined;
    if (isApart) value = left.shift();
    if (strict) check(option, name, written, value, isApart);
    values[name] = option?.multiple ? [...((values[name] as unknown[]) ?? []), value ?? true] : (value ?? true);
  }

  function check(option: Option | undefined, name: string, written: string, value?: string, isApart?: boolean): void {
    const advice = `. To specify a positional argument starting with a '-', place it at the end of the command after '--', as in '-- "${written}"`;
    if (!option) refuse("UNKNOWN_OPTION", `Unknown option '${written}'${allowPositionals ? advice : ""}`);
    const both = `${option.short ? `-${option.short}, ` : ""}--${name}`;
    const invalid = (words: string): never => refuse("INVALID_OPTION_VALUE", `Option '${words}`);
    if (option.type === "boolean" && value !== undefined) invalid(`${both}' does not take an argument`);
    if (option.type === "string" && value === undefined) invalid(`${both} <value>' argument missing`);
    if (isApart && /^-./.test(value!)) invalid(`${written}' argument is ambiguous.`);
  }

  function takeLetters(letters: string): void {
    const name = Object.keys(options).find((long) => options[long].short === letters[0]) ?? letters[0];
    if (options[name]?.type === "string") return take(name, `-${letters[0]}`, letters.slice(1) || undefined);
    take(name, `-${letters[0]}`);
    if (letters.length > 1) takeLetters(letters.slice(1));
  }

  function takePositional(arg: string): void {
    const message = `Unexpected argument '${arg}'. This command does not take positional arguments`;
    if (!allowPositionals) refuse("UNEXPECTED_POSITIONAL", message);
    positionals.push(arg);
  }

  for (let arg; (arg = left.shift()) !== undefined;) {
    const [, name, value] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (arg === "--") left.splice(0).forEach(takePositional);
    else if (name) take(name, `--${name}`, value);
    else if (/^-./.test(arg)) takeLetters(arg.slice(1));
    else takePositional(arg);
  }
  for (const [name, option] of Object.entries(options))
    if (option.default !== undefined) values[name] ??= option.default;
  return { values, positionals };
}
