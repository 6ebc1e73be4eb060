import { vi } from "vitest";
import * as similarity from "../../gradebook/similarity/similarity.ts";
import * as pool from "../../hosts/node/grader.ts";
import { afterFile } from "./tidy.ts";

/** Until the test file ends, classes are graded by this class in place of the sandbox, and nobody's work is similar. */
export function gradeWith(Grader) {
  const spies = [
    vi.spyOn(pool, "Grader", "get").mockReturnValue(Grader),
    vi.spyOn(similarity, "findSimilar", "get").mockReturnValue(async () => []),
  ];
  afterFile(() => spies.forEach((spy) => spy.mockRestore()));
}
