// Colours a listing. Prism goes by words and not by a parse, so one mistake does not spoil the lines after it.
import { createRequire } from "node:module";
import type Prism from "prismjs";
import type { Line, Listing, Stretch } from "../view/listing.ts";

const require = createRequire(import.meta.url);

/** A file past either limit stays plain from that line on, so that no file can make a report slow. */
const MOST_CHARACTERS = 50_000;
const MOST_IN_A_LINE = 500;

/** By Prism's name for a token. listing.css has a colour for each. Any other token is coloured as the one around it. */
const KINDS: Record<string, string> = {
  ...{ keyword: "keyword", comment: "comment", number: "constant", boolean: "constant", function: "call" },
  ...{ string: "string", "string-property": "string", "triple-quoted-string": "string", regex: "string" },
  ...{ "template-string": "string", interpolation: "", "class-name": "type", builtin: "type", decorator: "type" },
  "function-variable": "call",
};

let loaded: typeof Prism | undefined;

function load(): typeof Prism {
  const prism = require("prismjs/components/prism-core.js");
  for (const name of ["clike", "javascript", "typescript", "python"]) require(`prismjs/components/prism-${name}.js`);
  return prism;
}

export function highlighted(listing: Listing): Listing {
  const { languages, tokenize } = (loaded ??= load());
  const grammar = languages[listing.language];
  if (!grammar) return listing;
  const rows: Stretch[][] = [[]];
  const add = (token: Prism.TokenStream, kind: string): void => {
    if (Array.isArray(token)) return token.forEach((each) => add(each, kind));
    if (typeof token !== "string") return add(token.content, KINDS[token.type] ?? kind);
    token.split("\n").forEach((text, at) => {
      if (at > 0) rows.push([]);
      const last = rows.at(-1)!.at(-1);
      if (last?.kind === kind) last.text += text;
      else if (text) rows.at(-1)!.push({ text, kind });
    });
  };
  const lines = withinLimits(listing.lines);
  add(tokenize(lines.map(({ text }) => text).join("\n"), grammar), "");
  const coloured = lines.map((line, at) => ({ ...line, stretches: rows[at] }));
  return { ...listing, lines: [...coloured, ...listing.lines.slice(lines.length)] };
}

function withinLimits(lines: Line[]): Line[] {
  let total = 0;
  const end = lines.findIndex(({ text }) => text.length > MOST_IN_A_LINE || (total += text.length) > MOST_CHARACTERS);
  return end < 0 ? lines : lines.slice(0, end);
}
