// Only for the editor's test panel and debugger, after `npm install`. `npm test` does not use it.
import bundles from "./dozen/bundles.cjs";

export default bundles.load("vitest").configure();
