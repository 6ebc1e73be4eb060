import { expect, test } from "vitest";
import { shopSuite, textOf } from "../../../../test/support/shop.ts";
import { packed } from "./hand-in.ts";
import { readFiles } from "./read-files.ts";

const CART = textOf("cart.ts", 4, "// é\n");
const ALL = { "cart.ts": CART, "money.ts": textOf("money.ts", 1), "cart.test.ts": textOf("cart.test.ts", 2) };
const file = (name, content) => new File([content], name);

async function read(...files) {
  const { found, remarks } = await readFiles(files, shopSuite());
  return { texts: Object.fromEntries([...found].map(([wanted, { text }]) => [wanted, text])), said: remarks.join(" ") };
}

test.each([
  ["a BOM and CRLF", file("cart.ts", `\ufeff${CART.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", file("cart.ts", Buffer.from(`\ufeff${CART}`, "utf16le"))],
  ["a copy's name", file("Cart (2).ts.txt", CART)],
  ["another name", file("homework.ts", CART)],
])("a file with %s opens as the clean one", async (_, given) => {
  expect(await read(given)).toEqual({ texts: { "cart.ts": CART }, said: "" });
});

test("the zip to hand in opens again", async () => {
  expect(await read(packed(ALL, "shop"))).toEqual({ texts: ALL, said: "" });
});

test.each([
  [file("cart.ts", ""), "cart.ts is empty"],
  [file("cart.ts", "x".repeat(2000)), "larger than the limit of 1 KB"],
  [file("cart.ts", "%PDF-1.7"), "not plain text"],
  [file("cart.py", "def total(): pass"), "cart.py was not opened: this assignment takes cart.ts, money.ts and"],
  [file("shop.zip", "no zip"), "shop.zip could not be read"],
])("what is not the work replaces nothing: %#", async (given, why) => {
  expect(await read(given)).toEqual({ texts: {}, said: expect.stringContaining(why) });
});

test("letters that are not UTF-8 are pointed out", async () => {
  expect((await read(file("cart.ts", Buffer.from(CART, "latin1")))).said).toContain("is not saved as UTF-8");
});
