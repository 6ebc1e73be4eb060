import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from "@zip.js/zip.js";
import { expect, vi } from "vitest";
import { dozenHere } from "./in-process.ts";
import { dozen, run, scratch } from "./run.ts";
import { afterFile } from "./tidy.ts";

const zips = {};

/** The zip that `dozen kit` builds with these arguments, but not compressed, which is most of the work. It is built once. */
export const kitZip = (args) => (zips[JSON.stringify(args)] ??= uncompressedKitZip(args));

function uncompressedKitZip(args) {
  const { add } = ZipWriter.prototype;
  const spy = vi.spyOn(ZipWriter.prototype, "add").mockImplementation(function (path, reader, options) {
    return add.call(this, path, reader, { ...options, level: 0 });
  });
  return freshKitZip(args, {}, dozenHere).finally(() => spy.mockRestore());
}

/** The very bytes that students get. */
export async function freshKitZip(args, options, command = dozen) {
  const out = join(scratch(), "kit.zip");
  expect(await command(["kit", ...args, "--out", out], options)).toMatchObject({ status: 0 });
  return readFileSync(out);
}

/** A zip's files by path, each with its bytes and its Unix mode. */
export async function filesIn(zip) {
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(zip))).getEntries();
  const read = async (entry) => ({
    bytes: Buffer.from(await entry.getData(new Uint8ArrayWriter())),
    mode: entry.unixMode,
  });
  return new Map(await Promise.all(entries.map(async (entry) => [entry.filename, await read(entry)])));
}

/** Unzips outside the project, and returns the folder. */
export async function unzip(zip, folder = scratch()) {
  for (const [path, { bytes, mode }] of await filesIn(zip)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes, { mode });
  }
  return folder;
}

/** Runs the kit's engine as its npm scripts do. */
export const inKit = (cwd, args, options) => run(process.execPath, ["dozen/start.cjs", ...args], { cwd, ...options });

export const npm = (cwd, args, options) => run("npm", args, { cwd, shell: process.platform === "win32", ...options });

/** Starts Node on a watching command. Each call of the function that it returns waits for the next screen. */
export function watching(args, cwd) {
  const watcher = spawn(process.execPath, args, { cwd });
  afterFile(() => watcher.kill());
  const chunks = watcher.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
  return async () => {
    let screen = "";
    while (!screen.includes("Ctrl+C stops")) {
      const { value, done } = await chunks.next();
      if (done) throw new Error(`The watcher ended: ${screen}`);
      screen += value;
    }
    return screen;
  };
}
