import { type Analysis, ownerOf, reachedFrom } from "../model/analysis.ts";
import type { PartResult } from "../model/result.ts";
import type { Part, Suite } from "../model/suite.ts";
import { list } from "../model/words.ts";
import { isRequired } from "./charges.ts";

/** Where nothing can be swapped for the reference's version, one mistake may have cost several parts. */
export function sharedCauses(suite: Suite, { declared }: Analysis, parts: PartResult[]): string[] {
  const failed = suite.parts.filter((_, index) => {
    const { earned, points, notStarted, problem } = parts[index];
    return earned < points && !notStarted && !problem;
  });
  const reached = new Map(failed.map((part) => [part, reachedFrom(part.covers, declared)]));
  const reaches = (from: Part, to: Part): boolean => to.covers.some((name) => reached.get(from)!.has(name));
  // What a part uses by way of another part is that part's affair: a second run has dealt with it.
  const ownCode = new Map([...declared].filter(([name]) => !isRequired(suite, name)));
  const causes = new Map<string, string[]>();
  for (const part of failed) {
    const direct = part.covers.flatMap((name) => declared.get(name)?.calls ?? []);
    const helpers = [...reachedFrom(direct, ownCode)].filter((name) => ownCode.has(name));
    const classes = part.covers.filter((name) => name.includes(".")).map(ownerOf);
    const shared =
      classes.length > 0 ? [`belong to the class ${classes[0]}`] : helpers.map((name) => `share the helper ${name}`);
    if (failed.some((other) => other !== part && reaches(part, other) && reaches(other, part))) {
      shared.push("call each other");
    }
    for (const cause of shared) causes.set(cause, [...(causes.get(cause) ?? []), part.id]);
  }
  const byParts = new Map([...causes].reverse().map(([cause, ids]) => [list(ids), { cause, count: ids.length }]));
  return [...byParts]
    .filter(([, { count }]) => count > 1)
    .map(([ids, { cause }]) => `${ids} lost points and ${cause}, so one mistake may have been charged twice.`);
}
