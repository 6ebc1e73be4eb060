import { expect, test } from "vitest";
import { constantPatch } from "./fixture-code.ts";
import { overlay } from "./overlay.ts";

const BASE =
  "// Header.\n\nconst A = 1;\n\n// Old f.\nexport function f() { return A; }\n\nexport class C {\n  // Old m.\n  m() { return 1; }\n  n() { return 2; }\n}\n";

test("a declaration is replaced in place, under the base's comment and export", () => {
  expect(overlay(BASE, "function f() { return 2; }")).toBe(BASE.replace("return A", "return 2"));
});

test("the patch's own comment wins, but never over the header", () => {
  expect(overlay(BASE, "// New f.\nexport function f() { return A; }")).toBe(BASE.replace("Old f", "New f"));
  expect(overlay(BASE, "// Two.\nconst A = 2;")).toBe(BASE.replace("const A = 1", "// Two.\nconst A = 2"));
});

test("a new constant stands before the declaration that needs it", () => {
  expect(overlay(BASE, "const B = 2;\nconst A = B;\nfunction g() {}")).toMatch(
    /const B = 2;\s+const A = B;[^]*function g\(\) {}\n$/,
  );
});

test("classes merge member by member", () => {
  const merged = overlay(BASE, "class C {\n  m() { return 3; }\n  o() {}\n}");
  expect(merged).toMatch(/export class C {\s+\/\/ Old m.\s+m\(\) { return 3; }\s+n\(\) { return 2; }\s+o\(\) {}\s+}/);
});

test("what a patch only declares or imports is the base's", () => {
  expect(overlay(BASE, 'import { f } from "./base.ts";\ndeclare const A: number;')).toBe(BASE);
});

test("an import that the base lacks is added", () => {
  expect(overlay(BASE, 'import { f, g } from "./lib.ts";')).toBe(`${BASE}\nimport { g as g } from "./lib.ts";`);
});

test.each([
  ["f", "export default async function f(n) {}", "export default async function f() { return 1; }"],
  ["C.m", "class C { static m(n) {} }", "class C { static m() { return 1; } }"],
  ["C.m", "class C { set m(n) {} get m() {} }", "class C { set m(n) {} get m() { return 1; } }"],
])("a constant answer for %s keeps the form of %s", (name, base, patched) => {
  expect(overlay(base, constantPatch(name, 1))).toBe(patched);
});
