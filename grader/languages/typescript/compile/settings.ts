// What a student's file is checked against. It loads no compiler, so that building a kit need not.
import type { Program } from "../../../core/model/program.ts";
import type { Brief } from "../../../core/model/suite.ts";
import { builtInsOf, nodeModule } from "../runtime/resolve.ts";

/** Signs in a starter of work that waits, or that uses Node. */
const OF_NODE = /\basync\b|\bPromise\b|\bset(Timeout|Interval)\b|\bfrom ["']node:|\bmodule\.exports\b|\)\s*=>\s*void\b/;

/** Whether this code is checked against all of Node's declarations, in place of `GLOBALS_DECLARATIONS`. */
export function hasNodeTypes({ program, starter, otherFiles, providedFiles }: Brief, code: Program = []): boolean {
  return (
    Boolean(program || otherFiles?.length || providedFiles) ||
    OF_NODE.test(starter) ||
    builtInsOf(code).some(nodeModule)
  );
}

/** The `compilerOptions` of a kit's tsconfig.json. */
export const COMPILER_OPTIONS = {
  strict: true,
  target: "ES2023",
  lib: ["ES2023"],
  types: [],
  module: "ESNext",
  moduleResolution: "Bundler",
  moduleDetection: "force",
  allowImportingTsExtensions: true,
  noEmit: true,
  skipLibCheck: true,
};

/** A declarations file for all that a student may use beyond ES2023. The sandbox provides the same. */
export const GLOBALS_DECLARATIONS = `// What your code may use besides the language itself.
interface Console {
  log(...data: any[]): void;
  info(...data: any[]): void;
  warn(...data: any[]): void;
  error(...data: any[]): void;
  debug(...data: any[]): void;
  table(data?: any, columns?: string[]): void;
  assert(condition?: any, ...data: any[]): void;
  dir(item?: any, options?: any): void;
  group(...data: any[]): void;
  groupCollapsed(...data: any[]): void;
  groupEnd(): void;
  time(label?: string): void;
  timeEnd(label?: string): void;
  timeLog(label?: string, ...data: any[]): void;
  count(label?: string): void;
  countReset(label?: string): void;
  trace(...data: any[]): void;
  clear(): void;
}
declare var console: Console;

declare var process: {
  stdout: { write(text: string | ArrayBufferView): boolean };
  stderr: { write(text: string | ArrayBufferView): boolean };
  env: Record<string, string | undefined>;
  argv: string[];
};

declare function structuredClone<T>(value: T): T;
declare function queueMicrotask(task: () => void): void;
declare function atob(base64: string): string;
declare function btoa(text: string): string;

declare class TextEncoder {
  encode(text?: string): Uint8Array;
}
declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes?: ArrayBufferView | ArrayBuffer): string;
}

interface Performance {
  now(): number;
}
declare var performance: Performance;

interface Crypto {
  getRandomValues<T extends ArrayBufferView>(array: T): T;
}
declare var crypto: Crypto;
`;
