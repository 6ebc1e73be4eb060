import fc from "fast-check";
import { expect, test } from "vitest";
import { fill } from "../templates.ts";
import { listing } from "../view/listing.ts";
import { highlighted } from "./highlight.ts";

const listingOf = (name, text) => listing({ name: "a", text }, { name, isComment: () => false });
const linesOf = (language, text) => highlighted(listingOf(language, text)).lines;
const coloured = ({ stretches }) => stretches.flatMap(({ kind, text }) => (kind ? `${kind} ${text.trim()}` : []));

test.each([
  ["ts", 'let s = "open;\nif (a > 1 {\nreturn 2; // if', ["keyword return", "constant 2", "comment // if"]],
  ["ts", "/* one\nreturn two */", ["comment return two */"]],
  ["ts", "`a\nif ${n + 1}`", ["string if", "constant 1", "string `"]],
  ["python", 'x = g(1, [2\ns = "open\ndef g(): # if', ["keyword def", "call g", "comment # if"]],
  ["python", 'x = g(1\n"""one\nreturn # two"""', ['string return # two"""']],
  ["python", "x = 7 // 2", ["constant 7", "constant 2"]],
])("the last line of %s %j", (language, text, kinds) => {
  expect(coloured(linesOf(language, text).at(-1))).toEqual(kinds);
});

test("whatever the text, each line's stretches are that line", () => {
  const unit = fc.constantFrom(..."\"'`\\{}()<>/*#$\n f1", '"""', "if ", "\r\n", "\u202e");
  const same = fc.property(fc.constantFrom("ts", "python"), fc.string({ unit, maxLength: 60 }), (language, text) => {
    for (const line of linesOf(language, text)) expect(line.stretches.map(({ text }) => text).join("")).toBe(line.text);
  });
  fc.assert(same, { seed: 1 });
});

test("markup stays text, also from a line on that is too long to colour", () => {
  const html = fill("listing", listingOf("ts", `"<img>" // </code>\n<b>${"x".repeat(600)}\nif`));
  expect(html).toContain('<span class="string">&quot;&lt;img&gt;&quot;</span> <span class="comment">// &lt;/code&gt;');
  expect(html).toMatch(/<code>&lt;b&gt;x+<\/code>[^]*<code>if<\/code>/);
});
