import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { LANGUAGES } from "./languages.js";

/** The games' runtime, once for a browser and once for Node. Its entries share one copy of what they have in common. */
export async function buildPlay() {
  const platforms = [
    { folder: "page", platform: "browser", target: "es2022", own: ["dock.ts", "dock.css"] },
    { folder: "terminal", platform: "node", target: "node20", own: ["main.ts"] },
  ];
  const starts = Object.keys(LANGUAGES).map((id) => ({ in: `grader/languages/${id}/game/start.ts`, out: id }));
  for (const { folder, own, ...settings } of platforms) {
    const entries = ["game.ts", "worker.ts", "../runtime/student.ts", ...own];
    await build({
      ...settings,
      entryPoints: [...entries.map((entry) => `grader/apps/play/${folder}/${entry}`), ...starts],
      entryNames: "[name]",
      outdir: `dist/play/${folder}`,
      bundle: true,
      splitting: true,
      format: "esm",
    });
  }
  // Node must read these as modules in a kit too, whose own bundle is CommonJS. Their host finds its worker here.
  writeFileSync("dist/play/terminal/package.json", '{ "type": "module", "imports": { "#dist/*": "./*" } }\n');
}
