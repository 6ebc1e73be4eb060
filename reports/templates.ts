import { createRequire } from "node:module";
import type HandlebarsTypes from "handlebars";
import { fenced, markdownText } from "./markdown/escape.ts";
import { listingText } from "./view/listing.ts";
import { count, percent } from "./wording.ts";

type Environment = typeof HandlebarsTypes;

/** What grader/build/pages.js makes of the .hbs and .css files, and of the review page's script. */
interface Built {
  templates: Record<string, TemplateSpecification>;
  assets: Record<string, string>;
}

const require = createRequire(import.meta.url);
let handlebars: Environment | undefined;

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

function built(): Built {
  return require("#dist/templates.cjs");
}

function load(): Environment {
  const environment = (require("handlebars/runtime") as Environment).create();
  environment.registerHelper({
    asset,
    count,
    fenced,
    listingText,
    md: markdownText,
    eq: (one: unknown, other: unknown) => one === other,
    percent,
  });
  for (const [name, specification] of Object.entries(built().templates)) {
    environment.registerPartial(name, environment.template(specification));
  }
  return environment;
}
