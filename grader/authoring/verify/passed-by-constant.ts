import type { Problem } from "../../core/model/verification.ts";
import { hasTestFile, idlePassesAll } from "../../core/model/part-kind.ts";
import type { Built } from "../build/build.ts";

/** A student could pass such a part in their kit, fail one hidden test, and earn nothing for it. */
export function passedByConstant({ suite, plan }: Built): Problem[] {
  return suite.parts.flatMap((part) => {
    const visible = part.checks.filter(({ cases }) => cases.length > 0);
    if (!hasTestFile(part, suite) || visible.length === 0 || !idlePassesAll(part.idle ?? [], visible)) return [];
    const message =
      `The stub or one constant answer passes all the visible tests of ${part.id}, so they earn nothing by themselves. ` +
      "Add a visible test with another answer.";
    return { ...plan.parts.find(({ id }) => id === part.id)!.at(), message };
  });
}
