import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}

export const CHROMIUM =
  process.env.CHROME_PATH || onPath("chromium", "chromium-browser", "google-chrome", "chrome.exe");
export const FIREFOX = process.env.FIREFOX_PATH || onPath("firefox-esr", "firefox", "firefox.exe");
