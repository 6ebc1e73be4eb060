import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { DozenError } from "../../core/model/errors.ts";
import { readWork } from "../../hosts/node/work-files.ts";
import { compiledName, needsCompiling } from "./script-names.ts";
import { asJavaScript, withRuntime } from "./scripts.ts";
import { studentPathsOf, sourceOf } from "./student-code.ts";
import { type Game, runtimeFolder, studentModule } from "./student-module.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Runs game/<name>.ts in a Node of its own, on this terminal, and returns its exit status. */
export async function runGameProgram(game: Game, name: string, args: string[]): Promise<number> {
  const source = join(game.folder, "game", `${name}.ts`);
  if (!/^[\w-]+$/.test(name) || ![source, compiledName(source)].some(existsSync)) {
    throw new DozenError(`${game.suite.assignment} has no program called "${name}": there is no ${source}.`);
  }
  const copy = mkdtempSync(join(tmpdir(), "dozen-run-"));
  try {
    await compileInto(copy, game);
    return await runNode([join(runtimeFolder("terminal"), "main.js"), join(copy, "game", `${name}.js`), ...args]);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

/** Node 20 runs no TypeScript, so it gets a JavaScript copy of the game and the student's file. */
async function compileInto(copy: string, game: Game): Promise<void> {
  const runtime = pathToFileURL(runtimeFolder("terminal") + sep).href;
  const write = (path: string, text: string): void => writeFileSync(join(copy, compiledName(path)), text);

  write("package.json", JSON.stringify({ type: "module" }));
  const [main, ...others] = studentPathsOf(game.suite);
  write(main, await studentModule(game, sourceOf(game.suite, readWork(game.paths, game.suite)), runtime));
  for (const path of others) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    write(path, `export * from ${JSON.stringify(pathToFileURL(join(copy, main)))};`);
  }
  cpSync(join(game.folder, "game"), join(copy, "game"), { recursive: true, dereference: true });
  for (const name of readdirSync(join(copy, "game"), { recursive: true, encoding: "utf8" })) {
    if (!needsCompiling(name) && !name.endsWith(".js")) continue;
    const path = join(game.folder, "game", name);
    write(join("game", name), withRuntime(await asJavaScript(path, readFileSync(path), { asJsFiles: true }), runtime));
  }
}

/** Signals are passed on, not obeyed, so that the program never outlives this one and its copy is removed. */
async function runNode(args: string[]): Promise<number> {
  const child = spawn(process.execPath, args, { stdio: "inherit" });
  const passOn = (signal: NodeJS.Signals): void => void child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, passOn);
  try {
    const [status, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
    return status ?? 128 + constants.signals[signal];
  } finally {
    for (const signal of SIGNALS) process.off(signal, passOn);
  }
}
