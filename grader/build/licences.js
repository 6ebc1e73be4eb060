// The licences that must go with the code that Dozen hands on.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const LICENCE_FILE = /^(licen[cs]e|notice|thirdpartynotice)/i;

/** The file of dist/ that goes wherever a language's assets do. */
export const noticeName = (id) => `${id}-NOTICE.txt`;

/** No package has the licences of all that is inside the WebAssembly, so a notice names them and says where they are. */
export function buildNotices() {
  cpSync("grader/build/licences", "dist", { recursive: true });
}

/** Dozen's own, and those of the packages that these bundled files are in. */
export function licences(inputs) {
  const packages = inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  // ts-morph carries the compiler without the compiler's own licence, and Node's declarations go with it.
  const compiler = packages.some((folder) => folder.endsWith("ts-morph"))
    ? ["node_modules/typescript", "node_modules/@types/node"]
    : [];
  const folders = [".", ...compiler, ...new Set(packages.sort())];
  const sections = folders.map((folder) => {
    const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
    if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
    return [`===== ${name} =====`, ...files.sort().map((file) => readFileSync(join(folder, file), "utf8"))];
  });
  return sections.flat().join("\n\n");
}
