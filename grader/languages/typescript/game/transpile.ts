import { ts } from "ts-morph";
import { DozenError } from "../../../core/model/errors.ts";

/**
 * One of a game's own files as a JavaScript module that imports "dozen/game" from the address `runtime`.
 * With `asJsFiles` it imports its neighbours by their `.js` names, as Node needs.
 */
export function transpile(path: string, source: string, runtime: string, { asJsFiles = false } = {}): string {
  const { outputText, diagnostics = [] } = ts.transpileModule(source, {
    fileName: path,
    reportDiagnostics: true,
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      rewriteRelativeImportExtensions: asJsFiles,
    },
  });
  const [fault] = diagnostics;
  if (fault) {
    const line = source.slice(0, fault.start).split("\n").length;
    const cause = ts.flattenDiagnosticMessageText(fault.messageText, " ");
    throw new DozenError(`${path}, line ${line}, does not compile: ${cause} Mend it, or put back the provided file.`);
  }
  // A worker does not see the page's import map, so the address is written in.
  return outputText.replace(/(?<=\bfrom )(["'])dozen\/game\1/g, () => JSON.stringify(`${runtime}game.js`));
}
