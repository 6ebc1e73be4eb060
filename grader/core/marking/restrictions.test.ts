import { expect, test } from "vitest";
import { applyRestrictions } from "./restrictions.ts";

const breach = (part, line, unsure = false) => ({ part, line, message: "No.", unsure });

/** Two parts of 3 points, of which the second has earned `earned`. */
function apply(restricted, { cost = undefined, earned = 3, ...more } = {}) {
  const suite = { brief: { file: "lab.py" }, staff: {}, parts: [{ cost }, { cost }] };
  const scored = [
    { id: "a", earned: 3 },
    { id: "b", earned, ...more },
  ];
  const { parts, doubts, review } = applyRestrictions(suite, { restricted }, scored);
  return [parts.map((part) => part.earned), doubts.length, review.length];
}

test.each([
  ["a breach costs the part", [breach("b", 1), breach("b", 2)], {}, [[3, 0], 0, 0]],
  ["or its cost, once", [breach("b", 1), breach("b", 2)], { cost: 1 }, [[3, 2], 0, 0]],
  ["and never more than it earned", [breach("b", 1)], { cost: 2, earned: 0.5 }, [[3, 0], 0, 0]],
  ["a stub is not charged", [breach("b", 1)], { notStarted: true, earned: 1 }, [[3, 1], 0, 0]],
  ["a shared line is charged its cost once", [breach("a", 1), breach("b", 1)], { cost: 1 }, [[2, 3], 0, 0]],
  ["with no cost it forfeits both, and asks for a look", [breach("a", 1), breach("b", 1)], {}, [[0, 0], 0, 1]],
  ["what is unsure holds the mark", [breach("b", 1, true)], {}, [[3, 3], 1, 0]],
  ["but not if nothing was earned", [breach("b", 1, true)], { earned: 0 }, [[3, 0], 0, 0]],
  ["nor beside a sure breach", [breach("b", 1, true), breach("b", 2)], {}, [[3, 0], 0, 0]],
])("%s", (_, restricted, options, expected) => expect(apply(restricted, options)).toEqual(expected));
