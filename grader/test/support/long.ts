// Of a *.test.ts, `npm run test:long` runs only the tests that these declare, so that none is run twice for nothing.
import { test } from "vitest";

const IS_LONG_RUN = process.env.DOZEN_LONG === "true";

/** The options of a test that only the long run has. */
export const LONG_ONLY = { tags: ["long"], skip: !IS_LONG_RUN };

export const longTest = (name, body) => test(name, LONG_ONLY, body);
longTest.each = (rows) => (name, body) => test.each(rows)(name, LONG_ONLY, body);

/** As `test.each`. `npm test` has the rows at these places, and the long run has the others. */
export const sweep =
  (rows, ...places) =>
  (name, body) => {
    for (const [place, row] of rows.entries()) (places.includes(place) ? test : longTest).each([row])(name, body);
  };

/** A test that both runs have. Its body is told how many random cases to try. */
export const randomTest = (name, { short, long }, body) =>
  test(name, { tags: ["long"], timeout: 0 }, () => body(IS_LONG_RUN ? long : short));
