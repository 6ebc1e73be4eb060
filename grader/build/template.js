import { cpSync, readdirSync } from "node:fs";

/** Ships the course that `dozen new` starts from, and the stubs of each starter, in case it is solved in place. */
export function buildTemplate() {
  cpSync("grader/authoring/scaffold/template", "dist/template", { recursive: true });
  for (const name of readdirSync("starter")) {
    const stubs = readdirSync(`starter/${name}`).filter((file) => file.startsWith(`${name}.`));
    for (const file of stubs) cpSync(`starter/${name}/${file}`, `dist/stubs/${file}`);
  }
}
