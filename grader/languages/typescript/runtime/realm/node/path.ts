// As on Linux and macOS.
import { HOME } from "../../../../../core/model/disk.ts";
import { wrongType } from "./errors.ts";
import { moduleOf } from "./system.ts";

function checked(path: unknown): string {
  if (typeof path !== "string") throw wrongType("path", "of type string", path);
  return path;
}

const isAbsolute = (path: string): boolean => checked(path).startsWith("/");
const withoutLastSlash = (path: string): string => checked(path).replace(/(?<=.)\/+$/, "");

function normalize(path: string): string {
  const names: string[] = [];
  for (const name of checked(path).split("/")) {
    if (name === "" || name === ".") continue;
    if (name !== "..") names.push(name);
    else if (names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (!isAbsolute(path)) names.push(name);
  }
  const body = (isAbsolute(path) ? "/" : "") + names.join("/") || ".";
  return path.endsWith("/") && body !== "/" ? `${body}/` : body;
}

export const join = (...paths: string[]): string => normalize(paths.filter(checked).join("/"));

export function resolve(...paths: string[]): string {
  const all = [HOME, ...paths];
  return withoutLastSlash(join(...all.slice(all.findLastIndex(isAbsolute))));
}

function relative(from: string, to: string): string {
  const [up, down] = [from, to].map((path) => resolve(path).split("/").filter(Boolean));
  let shared = 0;
  while (shared < up.length && up[shared] === down[shared]) shared++;
  return [...up.slice(shared).fill(".."), ...down.slice(shared)].join("/");
}

function parse(path: string): Record<"root" | "dir" | "base" | "ext" | "name", string> {
  const whole = withoutLastSlash(path);
  const root = isAbsolute(path) ? "/" : "";
  const base = whole.slice(whole.lastIndexOf("/") + 1);
  const dot = base.lastIndexOf(".");
  const name = dot > 0 && base !== ".." ? base.slice(0, dot) : base;
  return { root, dir: whole.slice(0, -base.length - 1) || root, base, ext: base.slice(name.length), name };
}

function format({ root = "", dir, base, name = "", ext = "" }: Partial<ReturnType<typeof parse>>): string {
  const file = base || name + (ext && !ext.startsWith(".") ? `.${ext}` : ext);
  return !dir || dir === root ? root + file : `${dir}/${file}`;
}

export const dirname = (path: string): string => parse(path).dir || ".";

function basename(path: string, ending?: string): string {
  const { base } = parse(path);
  return ending && base.endsWith(ending) && (base !== ending || path === ending) ? base.slice(0, -ending.length) : base;
}

const extname = (path: string): string => parse(path).ext;
const members = { sep: "/", delimiter: ":", isAbsolute, normalize, join, resolve, relative, parse, format };

export const path = moduleOf("path", { ...members, dirname, basename, extname });
Object.assign(path, { posix: path });
