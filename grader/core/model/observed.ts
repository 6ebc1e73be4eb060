// What a runtime notes of a call while it runs.
import type { Execution } from "./execution.ts";
import type { Limits } from "./suite.ts";

const STEPS_FOR_A_PRINTED_BYTE = 1000;
/** Code can make up the names that it looks for, so few are kept, and those are cut short. */
const MOST_LACKS = 5;
const LONGEST_LACK = 60;

export function newExecution(): Execution {
  return { steps: 0, prints: false, printed: "", printedCut: false, lacks: [] };
}

/** What a call gets on top of its limit, when what it prints is kept. */
export function stepsForPrinting({ printedKB }: Limits): number {
  return printedKB * 1024 * STEPS_FOR_A_PRINTED_BYTE;
}

export function keepPrinted(execution: Execution, text: string, { printedKB }: Limits): void {
  const room = printedKB * 1024 - execution.printed.length;
  execution.printed += text.slice(0, room);
  execution.printedCut ||= text.length > room;
}

export function noteLack({ lacks }: Execution, name: string): void {
  const lack = name.slice(0, LONGEST_LACK).replace(/[^ -~]/g, "?");
  if (lacks.length < MOST_LACKS && !lacks.includes(lack)) lacks.push(lack);
}
