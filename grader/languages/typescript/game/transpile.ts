import { ts } from "ts-morph";
import { DozenError } from "../../../core/model/errors.ts";

/** With `asJsFiles`, the module imports its neighbours by their `.js` names, as Node needs. */
export function transpile(path: string, source: string, { asJsFiles = false } = {}): string {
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
  return outputText;
}
