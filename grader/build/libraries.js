import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";

const NOTICE = "// From TypeScript's lib files. Copyright (c) Microsoft Corporation. Apache License, Version 2.0.\n";

/**
 * Writes the declarations of ES2023 as one file without comments. The type check then has less to parse, and no
 * interfaces to merge across files for each submission.
 */
export async function buildLibraries() {
  const inputs = readFileSync("node_modules/ts-morph/package.json", "utf8") + readFileSync(new URL(import.meta.url));
  const cached = `node_modules/.cache/dozen/${createHash("sha256").update(inputs).digest("hex").slice(0, 16)}.d.ts`;
  if (!existsSync(cached)) {
    mkdirSync(dirname(cached), { recursive: true });
    await writeFileAtomic(cached, NOTICE + (await libraryText()));
  }
  cpSync(cached, "dist/es2023.d.ts");
}

async function libraryText() {
  const { Project, ts } = await import("ts-morph");
  const project = new Project({
    useInMemoryFileSystem: true,
    compilerOptions: { lib: ["lib.es2023.d.ts"], types: [] },
  });
  project.createSourceFile("empty.ts");
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const libraries = project.getProgram().compilerObject.getSourceFiles();
  return libraries
    .map((library) => printer.printFile(library))
    .join("")
    .replace(/^(\/\/\/.*\n| +)/gm, "");
}
