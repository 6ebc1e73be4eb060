// Lets a test file that Vitest runs reach what it can in the sandbox: provided packages, globals and unexported names.
import { relative, sep } from "node:path";
import { namesOf } from "../../../core/model/names-of.ts";
import type { Suite } from "../../../core/model/suite.ts";
import { givenFiles } from "../../../core/model/wanted-files.ts";
import { findImported, IMPLIED, resolveFile } from "../../../languages/typescript/runtime/resolve.ts";

/** Node's own `require` cannot load a TypeScript file. */
const REQUIRE = /^((?:const|let|var) [^=]+= *)require\((["']\.[^"']*["'])\)/gm;

/** Hooks for a plugin. No line of a file moves. */
export function asTestsSeeThem({ brief, testFiles = [] }: Suite, folder: string): object {
  const given = givenFiles(brief);
  const files = Object.keys(given);
  const tests = [...testFiles.map(({ name }) => name), ...(brief.studentTests ?? []).map(({ file }) => file)];
  const nameOf = (id: string): string => relative(folder, id).replaceAll(sep, "/");
  return {
    resolveId(specifier: string, importer: string = folder) {
      const from = nameOf(importer);
      if (![...files, ...tests].includes(from)) return undefined;
      const found =
        resolveFile(specifier, from, [...files, ...tests]) ??
        (tests.includes(from) ? findImported(specifier, files) : undefined);
      return found && `${folder.replaceAll(sep, "/")}/${found}`;
    },
    async transform(source: string, id: string) {
      const name = nameOf(id);
      if (!name.endsWith(".ts") || ![...files, ...tests].includes(name)) return undefined;
      const { typescript } = await import("../../../languages/typescript/language.ts");
      const code = source.replace(REQUIRE, "$1await import($2).then((all) => all.default ?? all)");
      if (tests.includes(name)) {
        const { program } = typescript.compileTests(name, source, given).file;
        const implied = program
          .flatMap(({ links }) => Object.values(links?.imports ?? {}))
          .filter(({ from }) => from.startsWith(IMPLIED));
        const imports = new Set(implied.map(({ name, from }) => `import { ${name} } from ${JSON.stringify(from)}; `));
        return { code: [...imports].join("") + code, map: null };
      }
      const { program } = typescript.compile(source);
      const exported = program.flatMap(({ links }) => Object.keys(links?.exports ?? {}));
      return {
        code: `${code}\nexport { ${namesOf(program).filter((each) => !exported.includes(each))} };\n`,
        map: null,
      };
    },
  };
}
