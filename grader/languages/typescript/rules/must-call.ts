import { shortName } from "../../../core/model/analysis.ts";
import { missedCalls } from "../../../core/style/must-call.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import { finding, type FindingAt } from "./rule.ts";

export function mustCall(analysed: AnalysedFile): FindingAt[] {
  return missedCalls(analysed, shortName).map(({ caller, message }) => finding(caller.holder, message));
}
