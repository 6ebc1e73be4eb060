import { digest } from "../../core/text/digest.ts";
import { groupBy } from "../lists.ts";

/** What Windows forbids or a shell would misread, and a dot or space at either end. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}<>:"/\\|?*%~]|^[.\- ]|[. ]$/gu;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const MAX_BYTES = 120;

/** Any text as a name that every file system takes. Different texts give different names. */
export function safeName(text: string): string {
  const escape = (character: string): string => `%${character.codePointAt(0)!.toString(16).padStart(2, "0")}`;
  const name = text.replace(UNSAFE, escape).replace(DEVICE, (device) => escape(device) + device.slice(1));
  if (name !== "" && Buffer.byteLength(name) <= MAX_BYTES) return name;
  return `${[...name].slice(0, 20).join("")}~${digest(text)}${/\.[a-z]{1,4}$/i.exec(name)?.[0] ?? ""}`;
}

/** The name of an id's files where another id differs from it only in case, which Windows and macOS do not tell apart. */
export function markedName(id: string): string {
  return `${safeName(id)}~${digest(id).slice(0, 6)}`;
}

export function fileNamesFor(ids: string[]): Map<string, string> {
  const alike = [...groupBy(ids, (id) => id.normalize().toLowerCase()).values()];
  return new Map(alike.flatMap((same) => same.map((id) => [id, same.length > 1 ? markedName(id) : safeName(id)])));
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** A second copy of a.tar.gz is named a.tar-1.gz or a.tar (1).gz. */
export function isTar(name: string): boolean {
  return /\.(tar|tgz|tar[- _()\d]{0,12}\.gz)$/i.test(name);
}

/** An archive that Dozen does not open. */
export function isOtherArchive(name: string): boolean {
  return (
    /\.(7z|rar|gz|gzip|bz2?|xz|zst|lz4?|lzma|br|z|t[blx]z2?|tzst|zipx|cab|sitx?|dmg|iso)$/i.test(name) && !isTar(name)
  );
}

export function isArchive(name: string): boolean {
  return isZip(name) || isTar(name) || isOtherArchive(name);
}
