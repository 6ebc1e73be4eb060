import type { Row } from "./overview.ts";

/** What a save quotes if it only marks these parts by hand, so that work on the student's other parts does not refuse it. */
export function manualRevision({ manual = [] }: Row, ids: string[]): string | undefined {
  const own = manual.filter(({ id }) => ids.includes(id));
  return own.length > 0 && own.length === ids.length ? own.map(({ revision }) => revision).join(" ") : undefined;
}
