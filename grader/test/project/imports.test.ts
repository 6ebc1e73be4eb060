import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/run.ts";

const sources = ["grader", "reports"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name)))
  .filter((path) => /\.ts$/.test(path) && !/[\\/](test|template)[\\/]|\.(test|long)\.ts$/.test(relative(ROOT, path)));

const importsOf = (path) =>
  [...readFileSync(path, "utf8").matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)].map(([, to]) =>
    join(dirname(path), to),
  );

test("no file imports itself by way of others, not even for a type", () => {
  const [done, circles] = [new Set(), []];
  const visit = (path, above) => {
    if (above.includes(path)) return circles.push(above.slice(above.indexOf(path)).map((each) => relative(ROOT, each)));
    if (done.has(path)) return;
    for (const next of importsOf(path)) visit(next, [...above, path]);
    done.add(path);
  };
  for (const path of sources) visit(path, []);
  expect(sources.length).toBeGreaterThan(100);
  expect(circles).toEqual([]);
});
