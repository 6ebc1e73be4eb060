import type { Result } from "./result.ts";

/** A word for where a mark stands. Work that is graded has no total while a part is still to be marked by hand. */
export function statusOf({ status, total }: Pick<Result, "status" | "total">): string {
  return status === "graded" && total === null ? "unmarked" : status;
}
