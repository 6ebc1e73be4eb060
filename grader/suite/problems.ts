import { DozenError } from "../model/errors.ts";
import { nearMiss } from "../model/near-miss.ts";
import type { Tagged } from "../model/value.ts";
import { formatProblem, type Place, type Problem } from "../model/verification.ts";

/** An assignment that cannot be built, with every mistake that was found. */
export class FixtureError extends DozenError {
  constructor(readonly problems: Problem[]) {
    super(problems.map(formatProblem).join("\n"));
  }
}

/** Fixture code may throw on arguments that nobody foresaw, which makes them no case. */
export function unlessRefused<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof FixtureError) return undefined;
    throw error;
  }
}

/** Collects mistakes, so that one run reports them all. */
export class Problems {
  private readonly found = new Map<string, Problem>();

  /** Returns nothing, so that a caller can report and give up in one statement. */
  add({ file, line }: Place, message: string): undefined {
    const problem = { file, line, message };
    this.found.set(formatProblem(problem), problem);
  }

  get all(): Problem[] {
    return [...this.found.values()].sort((a, b) => a.file.localeCompare(b.file, "en") || (a.line ?? 0) - (b.line ?? 0));
  }

  throwIfAny(): void {
    if (this.found.size > 0) throw new FixtureError(this.all);
  }
}

/** The mend for a name that is not one of the known ones. */
export function suggest(name: string, known: string[]): string {
  const near = nearMiss(name, known);
  if (near) return `Did you mean ${near}?`;
  return known.length > 0 ? `Choose from ${known.join(", ")}.` : "There is none to choose from yet.";
}

/** A value in a message. */
export function brief(value: unknown): string {
  if ((value as Tagged | null)?.$ === "undefined") return "nothing";
  const text = JSON.stringify(value, (_, item) => (item?.$ ? (item.text ?? item.items ?? item.$) : item)) ?? "nothing";
  return text.length > 200 ? `${text.slice(0, 200)}...` : text;
}
