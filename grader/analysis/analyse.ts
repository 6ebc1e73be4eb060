import type { Analysis } from "../model/analysis.ts";
import type { Brief } from "../model/suite.ts";
import { reach, usesOf } from "./calls.ts";
import { compile } from "./compile.ts";
import { classOf, declarationsOf, sameBody } from "./declarations.ts";
import { linesOf, normalise, parse } from "./parse.ts";

export function analyse(source: string, brief: Brief, options: { types?: boolean } = {}): Analysis {
  void options;
  const file = parse(normalise(source));
  const starter = declarationsOf(parse(brief.starter));
  const all = declarationsOf(file);
  const uses = usesOf(all, []);
  const callable = all.filter((found) => found.fn ?? classOf(found));
  const names = new Set(callable.map(({ name }) => name));
  const declared = new Map(
    callable.map((found) => {
      const calls = [...reach(uses, found.name, (name) => !names.has(name))].filter((name) => names.has(name));
      const stub =
        brief.required.includes(found.name) &&
        sameBody(
          found,
          starter.find(({ name }) => name === found.name),
        );
      return [found.name, { ...linesOf(found.holder), calls, stub }];
    }),
  );
  const unusable = new Map(
    brief.required.filter((name) => !uses.has(name)).map((name) => [name, `${name} is missing.`]),
  );
  return { ...compile(source), declared, unusable, findings: [], header: file.text.slice(0, file.getStart()) };
}
