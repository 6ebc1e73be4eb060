// The server's side of "See it run". The code runs here, in the sandbox, and the page gets only what it did.
import { Hono } from "hono";
import { fill } from "../../../reports/templates.ts";
import { failureView } from "../../../reports/view/failure.ts";
import { listing } from "../../../reports/view/listing.ts";
import { notationOf } from "../../../reports/view/notation.ts";
import type { Result, Verdict } from "../../core/model/result.ts";
import { filesIn } from "../../core/model/shown-files.ts";
import { list } from "../../core/text/words.ts";
import type { Gradebook } from "../../gradebook/gradebook.ts";
import { CaseTracer } from "../../hosts/node/case-tracer.ts";
import type { FailedCheck, Run } from "./protocol.ts";

/** With any other verdict, no case was run and failed. */
const FAILED: Verdict[] = ["wrong", "threw", "out-of-steps", "out-of-memory"];

/** A student's own tests are left out: they fail by passing a fault's code, which is not theirs. */
export function failedChecks({ parts }: Result): FailedCheck[] {
  const failed = parts.flatMap(({ id: part, kind, checks }) =>
    checks
      .filter(({ verdict }) => kind !== "own-tests" && FAILED.includes(verdict))
      .map((check) => ({ part, ...check })),
  );
  // Most students fail a bonus by not trying it.
  const inOrder = failed.toSorted((one, other) => Number(one.bonus ?? false) - Number(other.bonus ?? false));
  return inOrder.map(({ part, id: check, title, hidden }) => ({ part, check, title, hidden }));
}

export function runRoutes(book: Gradebook): Hono {
  const tracer = new CaseTracer();
  return new Hono().get("/run", async ({ json, req }) => {
    const { id = "", part = "", check = "" } = req.query();
    // The folder's lock is let go before the code runs, so that no other TA waits for it.
    const { suite, result, sources } = await book.graded(id);
    const traced = await tracer.trace(suite, { files: sources, trace: { part, check } });
    const { legend, language, parts } = result;
    const files = filesIn(result).map((each) => listing(each, notationOf(result)));
    const { retriedWith } = parts.find((each) => each.id === part) ?? {};
    const shown = traced.failure && failureView(traced.failure, result);
    const failure = shown && { summary: shown.summary, html: fill("failure", shown) };
    const note =
      retriedWith &&
      `This part was marked with the reference's ${list(retriedWith)}. These steps are of the student's own code throughout.`;
    return json({ traced, legend, language, failure, note, codeHtml: fill("run-code", { files }) } satisfies Run);
  });
}
