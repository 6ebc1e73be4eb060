import { expect, test } from "vitest";
import { result } from "../grader/test/support/made-up.ts";
import { fill } from "./templates.ts";
import { rubric } from "./view/rubric.ts";

test.each([
  { use: "printed", template: "report", field: "suite" },
  { use: "tested by an if", template: "report", field: "styleNote" },
  { use: "looped over", template: "report", field: "explained" },
  { use: "given to a helper", template: "report.md", field: "headline" },
  { use: "empty here", template: "report.md", field: "problem" },
])("a renamed field fails, when it is $use", ({ template, field }) => {
  const whole = rubric(result());
  const { [field]: renamed, ...rest } = whole;
  expect(fill(template, whole)).toContain("Sweep");
  expect(() => fill(template, { ...rest, renamed })).toThrow(`"${field}" not defined`);
});
