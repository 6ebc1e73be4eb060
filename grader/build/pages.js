// Compiles the templates, with their styles and the review page's script, into dist/templates.cjs.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import Handlebars from "handlebars";

const FOLDERS = ["reports/html", "reports/markdown", "grader/apps/review"];
const entryPoints = [
  "reports/html/report.css",
  "reports/html/class-page.css",
  "grader/apps/review/review-page.css",
  "grader/apps/review/page/main.ts",
];

export async function buildPages() {
  const { outputFiles } = await build({ entryPoints, outdir: "dist", bundle: true, minify: true, write: false });
  const assets = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
  const templates = FOLDERS.flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
    .filter((file) => file.endsWith(".hbs"))
    .sort()
    .map((file) => `${JSON.stringify(basename(file, ".hbs"))}: ${precompile(file)}`);
  const code = `exports.assets = ${JSON.stringify(assets)};\nexports.templates = {${templates.join(",\n")}};\n`;
  writeFileSync("dist/templates.cjs", code);
}

/** Handlebars' own strict mode passes over a helper's arguments, as in `{{#if x}}`, unless their paths are marked. */
class StrictPaths extends Handlebars.Visitor {
  PathExpression(path) {
    path.strict = true;
  }
}

function precompile(file) {
  const source = readFileSync(file, "utf8");
  // Markdown has escapes of its own, in helpers. In HTML, indentation is only for those who read the template.
  const noEscape = file.endsWith(".md.hbs");
  const template = Handlebars.parseWithoutProcessing(noEscape ? source : source.replace(/^ +/gm, ""));
  new StrictPaths().accept(template);
  return Handlebars.precompile(template, { strict: true, noEscape });
}
