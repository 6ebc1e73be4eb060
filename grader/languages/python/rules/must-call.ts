import { missedCalls } from "../../../core/style/must-call.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { ownName } from "../syntax/declarations.ts";
import type { FindingAt } from "./rule.ts";

export function mustCall(analysed: AnalysedFile): FindingAt[] {
  return missedCalls(analysed, ownName).map(({ caller, message }) => ({ node: caller.holder, message }));
}
