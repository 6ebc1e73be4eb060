import { expect, test } from "vitest";
import { edited, found, HEADER, STARTER } from "../../../test/support/analysis.ts";

const CODE =
  "\n// A grid is a list of rows.\nexport type Grid = number[][];\n\n// Does a great many things.\nfunction f() {}";
const messages = (code) => found("header-comment", code).map(({ message }) => message);

test.each([
  { name: "none", says: /Start the file/, header: "" },
  {
    name: "a placeholder",
    says: /YOUR STUDENT NUMBER HERE/,
    header: edited("30012345", "YOUR STUDENT NUMBER HERE", HEADER),
  },
  {
    name: "the description's placeholder",
    says: /TODO describe/,
    header: edited("Works with grids.", "TODO describe this file", HEADER),
  },
  { name: "an empty name", says: /nothing after `Name:`/, header: edited(" Ada Ng", "", HEADER) },
  {
    name: "an empty description",
    says: /nothing after `Description:`/,
    header: edited(" Works with grids.", "", HEADER),
  },
  { name: "another placeholder", says: /<your name>/, header: edited("Ada Ng", "<your name>", HEADER) },
  { name: "a bare TODO", says: /TODO/, header: edited("Ada Ng", "TODO", HEADER) },
  { name: "no name", says: /your name/, header: "// Student number: 30012345\n// Description: Works with grids.\n" },
  { name: "no number", says: /student number/, header: "// Ada Ng\n// Assignment 3: grids\n" },
  { name: "no description", says: /what the file is for/, header: "// Name: Ada Ng\n// Student ID: 30012345\n" },
])("flags $name", ({ header, says }) => expect(messages(header + CODE)).toEqual([expect.stringMatching(says)]));

test.each([
  { name: "the starter's layout", header: HEADER },
  { name: "one line", header: "// Ada Ng 30012345 Grids\n" },
  { name: "a short id", header: "// Ada Ng | s123 | Grids\n" },
  { name: "a name in the description", header: "// Student number: 30012345\n// Description: Ada Ng's grids\n" },
  { name: "a sentence", header: "/* Grid functions written by Ada Ng (30012345). */\n" },
  { name: "JSDoc", header: "/**\n * @file Grids\n * @author Ada Ng, 300-123-45\n */\n" },
  { name: "a box", header: "/*********\n * Ada   *\n * T0012345 *\n * Grids *\n *********/\n" },
  {
    name: "values under their labels",
    header: "// Name:\n//   Ada Ng\n// Student number:\n//   30012345\n// Description:\n//   Grids\n",
  },
  { name: "paragraphs", header: "// Ada Ng\n\n// 30012345\n\n// Grids\n" },
  { name: "French", header: "// Nom : Zoë Côté\n// Matricule : 20 123 456\n// Les grilles\n" },
  { name: "Chinese", header: "// 姓名：王芳 学号：30012345 网格函数\n" },
  { name: "Arabic digits", header: "// ليلى حسن\n// ٣٠٠١٢٣٤٥\n// دوال الشبكة\n" },
  { name: "an id of letters", header: edited("30012345", "adang", HEADER) },
  { name: "a description that holds TODO", header: edited("Works with grids.", "Grids. TODO: the bonus", HEADER) },
  { name: "after use strict", header: `"use strict";\n${HEADER}` },
])("accepts $name", ({ header }) => expect(messages(header + CODE)).toEqual([]));

test("the placeholders count only once something is written", () => {
  expect(messages(STARTER)).toEqual([]);
  expect(messages(edited("return 0;", "return 1;", STARTER))).toHaveLength(1);
});
