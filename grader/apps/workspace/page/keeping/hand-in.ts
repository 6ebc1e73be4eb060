import { zipSync } from "fflate";
import { baseOf } from "../../../../core/choose-file.ts";
import type { Sources } from "../../../../core/model/place.ts";
import { element } from "../../../../hosts/browser/element.ts";

/** One file under its own name, or several in a zip with the assignment's. */
export function packed(files: Sources, assignment: string): File {
  const entries = Object.entries(files).map(([name, text]) => [name, new TextEncoder().encode(text)] as const);
  // Given a type for text, some browsers add ".txt".
  if (entries.length === 1)
    return new File([entries[0][1]], baseOf(entries[0][0]), { type: "application/octet-stream" });
  const zip = zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
  return new File([zip], `${assignment}.zip`, { type: "application/zip" });
}

export function download(file: File): void {
  element("a", { href: URL.createObjectURL(file), download: file.name }).click();
}
