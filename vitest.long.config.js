import { configFor, filesNamed, holding } from "./vitest.config.js";

const withLongTests = filesNamed(/\.test\.ts$/).filter(holding(/\/long\.ts"|\blongBrowserTest\b/));

export default configFor([...filesNamed(/\.long\.ts$/), ...withLongTests], {
  env: { DOZEN_LONG: "true" },
  testTimeout: 1_800_000,
});
