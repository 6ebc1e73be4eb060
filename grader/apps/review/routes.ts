import { z } from "zod";
import { type Context, Hono, type HonoRequest } from "hono";
import { commentRoutes, reusableViews } from "./comments.ts";
import { versionRoutes } from "./versions.ts";
import { pastDecisions, renderPane, renderReviewPage, reviewQueue, type Similar } from "./review-page.ts";
import { failedChecks, runRoutes } from "./see-it-run.ts";
import type { Pane, Save, Saved } from "./protocol.ts";
import type { Gradebook, Recorded } from "../../gradebook/gradebook.ts";
import { rulingSchema } from "../../core/model/decision.ts";
import type { Overview, StudentRecord } from "../../core/model/overview.ts";
import { lineAnchor } from "../../../reports/view/listing.ts";
import { readBody, updated } from "./saving.ts";
import { answerRoutes, manualStarts } from "./by-hand.ts";

const saveSchema = z.object({
  students: z
    .array(z.object({ student: z.string(), revision: z.string(), entry: z.int().positive().optional() }))
    .min(1),
  ruling: rulingSchema,
});

export function reviewRoutes(book: Gradebook, overview: Overview, section?: string, who?: string): Hono {
  return new Hono()
    .get("/", ({ html, get }: Context) => html(renderReviewPage(overview, section, get("nonce"))))
    .get("/queue", async ({ json }) => json(reviewQueue(await book.refresh())))
    .get("/student", async ({ json, req }) => json(await paneOf(book, req.query(), overview)))
    .get("/students", async ({ json, req }) =>
      json((await book.students(req.queries("id") ?? [])).map((record) => paneFor(record, overview))),
    )
    .route("/", answerRoutes(book))
    .route("/", runRoutes(book))
    .route("/", commentRoutes(book, who))
    .route("/", versionRoutes(book, overview.timezone))
    .post("/warnings", async ({ json, req }) => json(await book.warnings(...(await readSave(req)), who)))
    .post("/decision", async ({ json, req }) => json(saved(await book.record(...(await readSave(req)), who))));
}

async function paneOf(book: Gradebook, { id = "", beside }: Record<string, string>, overview: Overview): Promise<Pane> {
  const record = await book.student(id);
  const pair = beside && book.similar().find(({ a, b }) => (a === id && b === beside) || (a === beside && b === id));
  const similar = pair ? { pair, other: await book.student(beside) } : undefined;
  return paneFor(record, overview, similar);
}

function paneFor(record: StudentRecord, { timezone, manual }: Overview, similar?: Similar): Pane {
  const files = record.attempts.flatMap((attempt) => attempt.files);
  const starts = Object.fromEntries(
    record.result.parts.map(({ id, file, line = 1 }) => [id, lineAnchor({ file, line })]),
  );
  return {
    row: record.row,
    html: renderPane(record, timezone, similar),
    files,
    starts: { ...starts, ...manualStarts(record, manual) },
    failed: failedChecks(record.result),
    history: pastDecisions(record),
    reusables: reusableViews(record.reusables),
  };
}

async function readSave(request: HonoRequest): Promise<[Save["students"], Save["ruling"]]> {
  const { students, ruling } = await readBody(request, saveSchema);
  return [students, ruling];
}

function saved(update: Recorded): Saved {
  // The new entry is the last that has a time. One that was written by hand has none, and may be listed after it.
  const entries = update.histories.map((history) => history.findLast(({ decision }) => decision.when)?.number ?? 0);
  return { ...updated(update), students: update.students, entries };
}
