import { getMimeType, mimes } from "hono/utils/mime";

export const JAVASCRIPT = "text/javascript; charset=utf-8";
/** In the place of hono's own types, in which a .ts file is a video. */
const TYPES = { ...mimes, ts: JAVASCRIPT, wav: "audio/wav" };

export function typeOf(file: string): string {
  return getMimeType(file.toLowerCase(), TYPES) ?? "application/octet-stream";
}
