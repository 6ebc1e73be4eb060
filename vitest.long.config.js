import { configFor, filesNamed, holding, projectsFor } from "./vitest.config.js";

const withLongTests = filesNamed(/\.test\.ts$/).filter(holding(/\/long\.ts"|\blongBrowserTest\b/));
const settings = { env: { DOZEN_LONG: "true" }, testTimeout: 1_800_000 };

export default configFor([
  ...projectsFor("simulations", filesNamed(/\.long\.ts$/), settings),
  ...projectsFor("tests", withLongTests, { ...settings, tagsFilter: ["long"] }),
]);
