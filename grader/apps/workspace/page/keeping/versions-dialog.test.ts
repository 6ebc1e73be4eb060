import { expect, test } from "vitest";
import { result } from "../../../../test/support/made-up.ts";
import { standingOf } from "./versions-dialog.ts";

test("a part that a TA marks is not counted among those to pass", () => {
  expect(standingOf(result({ manual: [{ id: "design", points: 2 }] }))).toBe("1 of 2 passed");
});
