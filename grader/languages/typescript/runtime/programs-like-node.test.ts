// Whole programs run in the sandbox and in a real Node, which says what is right.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { afterAll, test } from "vitest";
import { parse } from "yaml";
import { textOf } from "../../../core/text/read-source.ts";
import { runProgram } from "../../../test/support/typescript-program.ts";

const PROGRAMS = parse(readFileSync(new URL("../../../test/data/typescript-programs.yaml", import.meta.url), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "dozen-"));
afterAll(() => rmSync(scratch, { recursive: true }));

async function inNode({ code, commonjs, asks, stdin = [], args = [], files = {} }) {
  const cwd = mkdtempSync(join(scratch, "program-"));
  const main = commonjs ? "main.cjs" : "main.mjs";
  const all = { ...files, [main]: transformSync(code, { loader: "ts", target: "es2023" }).code };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const lines = stdin.map((line) => `${line}\n`);
  const node = [process.execPath, "--no-warnings", main, ...args];
  // Node's own pipes are sockets, which /dev/stdin cannot open.
  const [command, ...rest] = code.includes("/dev/stdin") ? ["sh", "-c", 'cat | "$@"', "sh", ...node] : node;
  const child = spawn(command, rest, {
    cwd,
    timeout: 20_000,
    env: { PATH: process.env.PATH, TZ: "UTC", LC_ALL: "en_US.UTF-8" },
  });
  const seen = { printed: "", stderr: "" };
  child.stdin.on("error", () => {}); // It may leave input unread.
  child.stderr.setEncoding("utf8").on("data", (text) => (seen.stderr += text));
  child.stdout.setEncoding("utf8").on("data", (text) => {
    seen.printed += text;
    if (!asks || !/[:?>] $/.test(seen.printed)) return;
    if (lines.length > 1) child.stdin.write(lines.shift());
    else child.stdin.end(lines.shift());
  });
  if (!asks) child.stdin.end(lines.join(""));
  const [exit] = await once(child, "close");
  const paths = readdirSync(cwd, { recursive: true }).filter((it) => it !== main && statSync(join(cwd, it)).isFile());
  const textAt = (path) => textOf(readFileSync(join(cwd, path)));
  return { ...seen, exit, files: Object.fromEntries(paths.map((path) => [path, textAt(path)])) };
}

test.skipIf(process.platform === "win32").concurrent.for(Object.keys(PROGRAMS))("%s", async (name, { expect }) => {
  const { code, stdin, args, files = {} } = PROGRAMS[name];
  const theirs = await inNode(PROGRAMS[name]);
  const ours = runProgram(code, { stdin, args, files });
  const { printed, crash, lacks, stderr } = ours;
  // Node tells of a crash by its status, and with a stack after what the program wrote to standard error.
  const exit = crash ? (crash.kind === "never-settled" ? 13 : 1) : ours.exit;
  const { stderr: all, ...wanted } = theirs;
  expect({ printed, exit, files: ours.files, lacks }).toEqual({ ...wanted, lacks: [] });
  expect(stderr).toBe(crash ? all.slice(0, stderr.length) : all);
  if (exit === 1) expect(crash !== undefined).toBe(all.includes("\nNode.js v"));
});
