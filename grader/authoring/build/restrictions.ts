import type { Brief } from "../../core/model/suite.ts";
import type { Code } from "../fixtures/code.ts";
import { placeIn } from "../fixtures/edition.ts";
import type { Problems } from "../fixtures/problems.ts";

/** A reference that breaks a restriction is refused. One that only may would hold the mark of all who write as it does. */
export function reportRestricted(
  { language, reference }: Code,
  brief: Brief,
  problems: Problems,
  leftToDo: Problems,
): void {
  if (!brief.restrictions) return;
  const { restricted = [] } = language.analyse(reference.sources, { ...brief, rules: [] }, { types: false });
  for (const { unsure, message, ...place } of restricted) {
    const mend = unsure
      ? "Students who write the same would be held. Write it more plainly, or list the other part in mustCall."
      : "Mend the reference, or the part's restriction.";
    (unsure ? leftToDo : problems).add(placeIn(reference, place), `${message} ${mend}`);
  }
}
