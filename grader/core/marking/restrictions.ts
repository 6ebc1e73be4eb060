// What breaking `mustNotUse` or `mustRecurse` costs.
import type { Analysis } from "../model/analysis.ts";
import type { Hint, PartResult, ResultDoubt } from "../model/result.ts";
import type { Suite } from "../model/suite.ts";
import { list } from "../text/words.ts";
import { sumPoints } from "./marks.ts";

const MOST_PLACES = 5;

const keyOf = ({ file, line }: Hint): string => `${line} ${file}`;

/** The parts with their restrictions applied, the doubts that could change a mark, and other reasons to look. */
export function applyRestrictions(
  suite: Suite,
  { restricted = [] }: Analysis,
  scored: PartResult[],
): { parts: PartResult[]; doubts: ResultDoubt[]; review: string[] } {
  const [doubts, review]: [ResultDoubt[], string[]] = [[], []];
  /** The part that has paid for each line. */
  const payers = new Map<string, string>();
  const parts = scored.map((part, index) => {
    const { id, earned, notStarted, problem } = part;
    const found = notStarted || problem ? [] : restricted.filter((breach) => breach.part === id);
    const places = found.flatMap(({ unsure, file, line, message }) =>
      unsure ? [] : { ...(file && { file }), line, message },
    );
    const { cost: stated } = suite.parts[index];
    const due = Math.min(stated ?? earned, earned);
    if (places.length === 0) {
      if (found.length > 0 && due > 0 && suite.staff) {
        const [{ file = suite.brief.file, line, message }] = found;
        doubts.push({
          kind: "restriction",
          message: `${id} may not be written as asked: see ${file}, line ${line}. ${message}`,
        });
      }
      return part;
    }

    // A stated cost is a charge for the mistake, and is made once. Without one, the part has not been done as asked.
    const earlier = places.map((place) => payers.get(keyOf(place)));
    const isPaid = earlier.every((payer) => payer !== undefined);
    const cost = isPaid && stated !== undefined ? 0 : due;
    if (isPaid && cost > 0)
      review.push(
        `${list([...new Set(earlier), id])} lost points for the same code, so one mistake may have been charged twice.`,
      );
    if (cost > 0) for (const place of places) payers.set(keyOf(place), id);
    return { ...part, earned: sumPoints([earned, -cost]), restricted: { places: places.slice(0, MOST_PLACES), cost } };
  });
  return { parts, doubts, review };
}
