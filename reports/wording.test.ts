import { expect, test } from "vitest";
import { ordinal } from "./wording.ts";

test("ordinals", () => {
  const words = [1, 10, 11, 13, 20, 21, 22, 23, 24, 112].map(ordinal);
  expect(words.join(" ")).toBe("first tenth 11th 13th 20th 21st 22nd 23rd 24th 112th");
});
