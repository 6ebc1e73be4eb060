/** True under `npm run test:long`, which also runs every test file that imports this one, with its sweeps in full. */
export const LONG = process.env.DOZEN_LONG === "true";

/** All of a sweep in the long run, and otherwise only the rows at these places. */
export const sweep = (rows, ...places) => (LONG ? rows : places.map((place) => rows.at(place)));
