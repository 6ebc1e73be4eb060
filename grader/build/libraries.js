import { readFileSync, writeFileSync } from "node:fs";
import { cached } from "./cache.js";

const NOTICE = "// From TypeScript's lib files. Copyright (c) Microsoft Corporation. Apache License, Version 2.0.\n";
const NODE_NOTICE = "// From @types/node. Copyright (c) Microsoft Corporation. MIT License.\n";
const NODE_TYPES = "node_modules/@types/node/";
/** What is newer than those declarations. */
const LATER_NODE = "interface ImportMeta { main: boolean }\n";
/** Most of the text declares these, which few students use. NEEDS_RARE in compile/type-check.ts tells when one may. */
const RARE = /^(Intl|Atomics|Reflect|DataView|\w+\d(Clamped)?Array)/;

/**
 * Writes the declarations of ES2023 as two texts without comments, the common and the rare. The type check then has
 * less to parse, and no interfaces to merge across files for each submission. A third text declares Node.
 */
export async function buildLibraries() {
  const inputs = ["node_modules/ts-morph/package.json", `${NODE_TYPES}package.json`, "grader/build/libraries.js"];
  const texts = await cached(inputs, libraryTexts);
  writeFileSync("dist/es2023.json", JSON.stringify(texts));
}

async function libraryTexts() {
  const { Project, ts } = await import("ts-morph");
  const project = new Project({
    useInMemoryFileSystem: true,
    compilerOptions: { lib: ["lib.es2023.d.ts"], types: [] },
  });
  project.createSourceFile("empty.ts");
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const libraries = project.getProgram().compilerObject.getSourceFiles();
  const texts = { common: NOTICE, rare: NOTICE };
  for (const library of libraries) {
    for (const statement of library.statements) {
      const { name } = statement.declarationList?.declarations[0] ?? statement;
      const text = printer.printNode(ts.EmitHint.Unspecified, statement, library).replace(/^ +/gm, "");
      texts[RARE.test(name.text) ? "rare" : "common"] += `${text}\n`;
    }
  }
  return { ...texts, node: NODE_NOTICE + nodeText(ts, printer, "index.d.ts") + LATER_NODE };
}

/** A file of Node's declarations with all that it refers to, as one script. */
function nodeText(ts, printer, path) {
  const file = ts.createSourceFile(path, readFileSync(NODE_TYPES + path, "utf8"), ts.ScriptTarget.Latest);
  const folder = path.replace(/[^/]*$/, "");
  const others = file.referencedFiles.map(({ fileName }) => nodeText(ts, printer, folder + fileName));
  let text = file.statements.map((each) => printer.printNode(ts.EmitHint.Unspecified, each, file)).join("\n");
  if (ts.isExternalModule(file)) text = `declare module "node-types/${path}" {\n${text.replace(/^declare /gm, "")}\n}`;
  return `${others.join("")}${text.replace(/^ +/gm, "")}\n`;
}
