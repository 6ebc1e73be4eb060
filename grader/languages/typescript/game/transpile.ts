import { ts } from "ts-morph";
import { DozenError } from "../../../core/model/errors.ts";

/** The only format besides the standard one in which a module can await at its top level. */
const REGISTERED = {
  module: ts.ModuleKind.System,
  moduleDetection: ts.ModuleDetectionKind.Force,
  ignoreDeprecations: "6.0",
};

/**
 * With `asJsFiles`, the module imports its neighbours by their `.js` names, as Node needs. A `registered`
 * one is a call of `System.register`, for where modules have no addresses.
 */
export function transpile(path: string, source: string, { asJsFiles = false, registered = false } = {}): string {
  const { outputText, diagnostics = [] } = ts.transpileModule(source, {
    fileName: path,
    reportDiagnostics: true,
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      ...(registered && REGISTERED),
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
