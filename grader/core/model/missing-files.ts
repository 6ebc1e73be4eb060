import { wordsOf } from "../text/words.ts";
import { type Disk, keyOfPath } from "./disk.ts";
import type { Execution } from "./execution.ts";
import { noteLack } from "./observed.ts";
import type { Call } from "./suite.ts";

/**
 * Code that opens a file which is not there may have been written beside a data file of the student's own, and be right
 * there. That is no lack if the case lists its files, if the case gave the name, or if the code went on to make the file.
 */
export function noteMissingFiles(
  { computer, execution }: { computer: { missing: Set<string>; disk: Disk }; execution: Execution },
  call: Call = { given: {} },
): void {
  if (call.files || computer.missing.size === 0) return;
  const said = JSON.stringify([Object.values(call.given), call.script ?? "", call.stdin ?? [], call.args ?? []]);
  const words = new Set(wordsOf(said));
  for (const path of computer.missing) {
    const stem = keyOfPath(path).replace(/.*\/|\.[^./]*$/g, "");
    const isNamed = wordsOf(stem).length > 0 && wordsOf(stem).every((word) => words.has(word));
    if (!isNamed && !computer.disk.kindOf(path)) noteLack(execution, `the file ${path.split("/").at(-1)}`);
  }
}
