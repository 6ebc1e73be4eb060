import { createRequire } from "node:module";
import type Handlebars from "handlebars";
import { fenced, markdownText } from "./markdown/escape.ts";
import { listingText } from "./view/listing.ts";
import { count, percent } from "./wording.ts";

const require = createRequire(import.meta.url);
const HELPERS = { asset, count, eq: Object.is, fenced, listingText, md: markdownText, percent };
let handlebars: typeof Handlebars | undefined;

/**
 * Fills <name>.hbs, from whichever folder has it. Every template is also a partial.
 * It throws if `data` lacks a field that is used, so one that may be empty is typed `| undefined`, and not with `?`.
 */
export function fill(name: string, data: object): string {
  handlebars ??= load();
  return handlebars.partials[name](data);
}

/** A style sheet or script, as built. */
export function asset(name: string): string {
  return built().assets[name];
}

/** What grader/build/pages.js made. */
function built(): { templates: Record<string, TemplateSpecification>; assets: Record<string, string> } {
  return require("#dist/templates.cjs");
}

function load(): typeof Handlebars {
  const made = (require("handlebars/runtime") as typeof Handlebars).create();
  made.registerHelper(HELPERS);
  for (const [name, code] of Object.entries(built().templates)) made.registerPartial(name, made.template(code));
  return made;
}
