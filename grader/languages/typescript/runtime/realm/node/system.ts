// All that Node's library has of the realm and the host. The library loads late and calls built-ins that a student may
// have replaced, so it is given nothing here that the student's own code may not do.
import type { SystemCalls, SystemReply } from "../../system.ts";
import type { Printer } from "../printer.ts";
import type { timers } from "../timers.ts";

export interface Realm {
  /** The JSON of a call of system.ts, and of its reply. */
  ask(json: string): string;
  lacks(name: string): void;
  prompt(text: string): void;
  /** Unless the program has crashed already, it never returns, and no `finally` runs. */
  exit(status: number): void;
  printer(): Pick<Printer, "format" | "inspect">;
  schedule(run: () => void, delay: number): void;
  nextTick(run: () => void): void;
  timers: typeof timers;
  /** What the global `process` has, which the library adds to. */
  process: Record<string, unknown>;
  /** The global itself. */
  wholeProcess: object;
}

/** The parameter of the function that the build wraps the library in. */
declare const given: Realm;
export const realm = given;

export class SystemFault extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}

export function system<Name extends keyof SystemCalls>(
  name: Name,
  ...args: Parameters<SystemCalls[Name]>
): ReturnType<SystemCalls[Name]> {
  const reply: SystemReply = JSON.parse(realm.ask(JSON.stringify([name, ...args])));
  if (reply[0] !== null) throw new SystemFault(reply[0]);
  return reply[1] as ReturnType<SystemCalls[Name]>;
}

/** What tools ask of any module, and Node's do not have either. */
const PROBED = ["then", "default", "__esModule", "toJSON"];

/** A module of Node's, of which the sandbox has only these members. Reading any other is a lack. */
export function moduleOf<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(_, key) {
      if (typeof key === "string" && !(key in members) && !PROBED.includes(key)) realm.lacks(`${name}.${key}`);
      return members[key as keyof T];
    },
  });
}

/** Members that read as undefined, and are noted as lacks. */
export function lacking(owner: object, name: string, members: string): void {
  for (const member of members.split(/\s+/)) {
    Object.defineProperty(owner, member, {
      get: () => realm.lacks(`${name}.${member}`),
      set(value) {
        Object.defineProperty(this, member, { value, writable: true, enumerable: true, configurable: true });
      },
      configurable: true,
    });
  }
}

/** Notes those of these options that are asked for, since they are passed over. */
export function lackingOptions(options: unknown, name: string, ...keys: string[]): void {
  for (const key of keys) if (Object(options)[key]) realm.lacks(`the ${key} option of ${name}`);
}
