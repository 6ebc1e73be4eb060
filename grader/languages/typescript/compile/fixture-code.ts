// What building a suite needs to read in TypeScript, or to write in it.
import type { Language } from "../../../core/ports.ts";
import { typeErrors } from "./type-check.ts";

export function openingComment(text: string): string {
  const comment = /^\s*((?:\/\/.*\n)+|\/\*[^]*?\*\/)/.exec(text)?.[1] ?? "";
  return comment.replace(/\*\/$|^[ \t]*(\/\/|\/?\*+(?!\/))/gm, "");
}

export const constantPatch: Language["constantPatch"] = (name, constant) => {
  const [owner, member] = name.split(".");
  const body = `() { return ${JSON.stringify(constant)}; }`;
  return member ? `export class ${owner} { ${member}${body} }` : `export function ${owner}${body}`;
};

export const mistyped: Language["mistyped"] = (starter, probes) => {
  // Each probe is a line of its own below the starter. A tagged value has no literal, so it is let through.
  const lines = probes.map(({ name, index, value }) => {
    const literal = JSON.stringify(value);
    return literal.includes('"$"') ? "" : `{ const value: Parameters<typeof ${name}>[${index}] = ${literal}; }`;
  });
  const firstLine = starter.split("\n").length + 1;
  return typeErrors([starter, ...lines].join("\n")).flatMap(({ line }) =>
    line >= firstLine ? [line - firstLine] : [],
  );
};
