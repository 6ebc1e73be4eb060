// A program that is tried works on a copy of the kit's folder, so that no mistake of its own can cost a student a file.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Disk, MOST_DISK_ENTRIES } from "../../../core/model/disk.ts";
import { textOf } from "../../../core/text/read-source.ts";
import { ENGINE_FOLDER } from "../../kit/open.ts";

const DISK_MB = 128;
/** Half of the disk is left for what the program writes. */
const MOST_COPIED = { entries: MOST_DISK_ENTRIES / 2, bytes: (DISK_MB / 2) * 2 ** 20 };
const TOOLS = new RegExp(`^(\\..*|${ENGINE_FOLDER}|node_modules|__pycache__|venv)$`);
const MOST_SHOWN = { files: 10, lines: 40, characters: 4000 };

/** As much of it as fits, from the top down. */
export function copyOfFolder(folder: string): Disk {
  const disk = new Disk({}, { diskKB: DISK_MB * 1024 });
  const room = { ...MOST_COPIED };
  const paths = readdirSync(folder);
  for (const path of paths) {
    const real = join(folder, path);
    const found = statSync(real, { throwIfNoEntry: false });
    if (!found || TOOLS.test(path.split("/").at(-1)!) || found.size > room.bytes || disk.kindOf(path)) continue;
    if (room.entries-- === 0) break;
    room.bytes -= found.size;
    if (found.isFile()) disk.write(path, readFileSync(real));
    else if (found.isDirectory()) {
      disk.makeFolder(path);
      paths.push(...readdirSync(real).map((name) => `${path}/${name}`));
    }
  }
  return disk;
}

/** For a program on Node, which has the real disk: this process works in a real copy until it exits. */
export function moveToCopy(folder: string): void {
  const before = copyOfFolder(folder);
  const copy = mkdtempSync(join(tmpdir(), "dozen-try-"));
  const paths = before.list(".");
  for (const path of paths) {
    if (before.kindOf(path) === "file") writeFileSync(join(copy, path), before.read(path));
    else {
      mkdirSync(join(copy, path));
      paths.push(...before.list(path).map((name) => `${path}/${name}`));
    }
  }
  process.chdir(copy);
  const leave = (): void => {
    process.stderr.write(showChanges(before, copyOfFolder(copy)));
    // Windows removes no folder that a process is in.
    process.chdir(folder);
    rmSync(copy, { recursive: true, force: true });
  };
  // After every listener, since the program may write as it exits.
  const emit = process.emit.bind(process) as (event: string, ...args: unknown[]) => boolean;
  process.emit = ((event: string, ...args: unknown[]) => {
    const wasHeard = emit(event, ...args);
    if (event === "exit") leave();
    return wasHeard;
  }) as typeof process.emit;
}

/** The files that a program wrote or removed, for the terminal. */
export function showChanges(before: Disk, after: Disk): string {
  const isOld = (path: string, bytes: Uint8Array): boolean =>
    before.kindOf(path) === "file" && Buffer.compare(before.read(path), bytes) === 0;
  const written = after.files().filter(([path, bytes]) => !isOld(path, bytes));
  const removed = before.files().filter(([path]) => after.kindOf(path) !== "file");
  const changes = [
    ...written.map(([path, bytes], i) => `It wrote ${path}${i < MOST_SHOWN.files ? opening(bytes) : "."}`),
    ...removed.map(([path]) => `It removed ${path}.`),
  ];
  if (changes.length === 0) return "";
  return `\n${[...changes, "That was in a copy of the kit's folder. Your own files are as they were."].join("\n\n")}\n`;
}

function opening(bytes: Uint8Array): string {
  if (bytes.length === 0) return ", which is empty.";
  if (bytes.includes(0)) return `, which has ${bytes.length} bytes that are not text.`;
  const text = textOf(bytes).replaceAll("\r\n", "\n").replace(/\n$/, "");
  const lines = text.slice(0, MOST_SHOWN.characters).split("\n").slice(0, MOST_SHOWN.lines);
  const rest = lines.join("\n") === text ? [] : ["..."];
  return [":", ...lines, ...rest].join("\n    ");
}
