import { cpSync } from "node:fs";

/** Ships the course that `dozen new` starts an assignment from. */
export function buildTemplate() {
  cpSync("grader/suite/template", "dist/template", { recursive: true });
}
