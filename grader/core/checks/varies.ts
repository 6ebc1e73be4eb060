import type { PartRun } from "../model/outcome.ts";
import { firstCase, idlePassesAll } from "../model/part-kind.ts";
import type { Case, Check, Part } from "../model/suite.ts";
import { tryCase } from "./check.ts";
import type { Subject } from "./subject.ts";

/**
 * A program that only refuses bad arguments rightly passes what one that always refuses does. To tell them apart, each
 * check that it passes is tried on the input of one that it fails. A constant would pass there too.
 */
export function noteVariety(subject: Subject, part: Part, run: PartRun, hidden: Record<string, Case[]> = {}): PartRun {
  const passed = part.checks.filter((_, at) => run[at].verdict === "passed");
  const [stub = [], ...constants] = part.idle ?? [];
  if (!idlePassesAll(constants, passed)) return run;
  const others = part.checks.filter((_, at) => run[at].verdict === "wrong").map((check) => firstCase(check, hidden));
  const varies = (check: Check): boolean =>
    others.some((other) => {
      const { mismatch, execution } = tryCase(
        subject,
        "",
        check,
        { ...other, expect: firstCase(check, hidden).expect },
        0,
      );
      return mismatch && !execution.crash;
    });
  const telling = passed.find((check) => !stub.includes(check.id) && varies(check));
  return run.map((outcome, at) => (part.checks[at] === telling ? { ...outcome, varies: true } : outcome));
}
