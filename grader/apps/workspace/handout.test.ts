import { expect, test } from "vitest";
import { handoutIn } from "./handout.ts";

const FILES = { "pictures/a board.png": "png", "Flag.svg": "<svg/>", "marks.csv": "1,2" };
const starterWith = (files) => new Map(Object.entries({ ...FILES, ...files }).map(([k, v]) => [k, Buffer.from(v)]));
const PNG = 'src="data:image/png;base64,cG5n"';

test.each([
  ["![a board](pictures/a%20board.png)", `<img ${PNG} alt="a board">`],
  ["![](<./pictures/a board.png>)", `<img ${PNG} alt="">`],
  ["<IMG width=90 SRC='pictures\\a board.png?raw=1' alt=\"a > b\">", `<img ${PNG} width=90 alt="a > b">`],
  ["![](flag.svg)", 'src="data:image/svg+xml;base64,PHN2Zy8+"'],
  ["[the marks](marks.csv)", '<a href="data:text/csv;base64,MSwy" download="marks.csv">the marks</a>'],
  ["[help](https://example.org/?a&b)", '<a href="https://example.org/?a&amp;b" target="_blank" rel="noreferrer">'],
  ["[gone](notes.pdf)", "<a >gone</a>"],
  ["[below](#rules)", '<a href="#rules">'],
  ['`<img src="flag.svg">`', "&lt;img src=&quot;flag.svg&quot;&gt;"],
])("%s needs nothing beside the page", (text, part) => {
  const handout = handoutIn(starterWith({ "HANDOUT.md": text }));
  expect(handout).toEqual({ html: expect.stringContaining(part), leftOut: [] });
});

test("a picture that the starter lacks is named in its place", () => {
  const text = "![a <cat>](https://example.org/cat.png) ![](../dog.png)";
  const { html, leftOut } = handoutIn(starterWith({ "HANDOUT.md": text }));
  expect(leftOut).toEqual(["https://example.org/cat.png", "../dog.png"]);
  expect(html).toContain('rel="noreferrer">[Picture: a &lt;cat&gt;]</a> [Picture: ../dog.png]');
});

test("an instructor's own page gives its body", () => {
  const page = "<!DOCTYPE html><html><head><style>p{}</style></head><body class=x><header>Hi</header></body></html>";
  expect(handoutIn(starterWith({ "HANDOUT.html": page })).html).toBe("<header>Hi</header>");
  expect(handoutIn(starterWith({}))).toBeUndefined();
});
