import { createRequire } from "node:module";
import type Handlebars from "handlebars";
import { highlighted } from "./html/highlight.ts";
import { fenced, markdownText } from "./markdown/escape.ts";
import { type Line, lineAnchor, listingText } from "./view/listing.ts";
import { panelText } from "./view/panel.ts";
import { count, percent } from "./wording.ts";

const require = createRequire(import.meta.url);
/** What grader/build/pages.js made. */
const built: {
  templates: Record<string, TemplateSpecification>;
  assets: Record<string, string>;
} = require("#dist/templates.cjs");

const handlebars = (require("handlebars/runtime") as typeof Handlebars).create();
handlebars.registerHelper({
  asset,
  codeHtml,
  count,
  eq: Object.is,
  fenced,
  highlighted,
  lineAnchor,
  listingText,
  md: markdownText,
  panelText,
  percent,
});
for (const [name, code] of Object.entries(built.templates)) handlebars.registerPartial(name, handlebars.template(code));

/** A line that is not highlighted still shows whether it is a comment. */
function codeHtml({
  text,
  isComment,
  stretches = [{ text, kind: isComment ? "comment" : "" }],
}: Line): Handlebars.SafeString {
  const parts = stretches.map(({ text, kind }) => {
    const escaped = handlebars.escapeExpression(text);
    return kind ? `<span class="${kind}">${escaped}</span>` : escaped;
  });
  return new handlebars.SafeString(parts.join(""));
}

/**
 * Fills <name>.hbs, from whichever folder has it. Every template is also a partial.
 * It throws if `data` lacks a field that is used, so one that may be empty is typed `| undefined`, and not with `?`.
 */
export function fill(name: string, data: object): string {
  return handlebars.partials[name](data);
}

/** A style sheet or script, as built. */
export function asset(name: string): string {
  return built.assets[name];
}
