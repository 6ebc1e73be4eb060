import { MESSAGES } from "../../../core/style/messages.ts";
import type { AnalysedFile } from "../analysed-file.ts";
import type { FindingAt } from "./rule.ts";

export function noBreakContinue({ file }: AnalysedFile): FindingAt[] {
  return file
    .findAll("Break", "Continue")
    .map((node) => ({ node, message: node.is === "Break" ? MESSAGES.break : MESSAGES.continue }));
}
