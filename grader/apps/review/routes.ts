import { z } from "zod";
import { pastDecisions, renderPane, renderReviewPage, reviewQueue } from "./review-page.ts";
import type { Pane, Save, Saved } from "./protocol.ts";
import type { Gradebook } from "../../gradebook/gradebook.ts";
import { rulingSchema } from "../../core/model/decision.ts";
import { DozenError } from "../../core/model/errors.ts";
import type { Overview } from "../../core/model/overview.ts";
import { unfinished } from "../cli/gradebook.ts";
import type { Routes } from "./server.ts";

const saveSchema = z.object({
  students: z
    .array(z.object({ student: z.string(), revision: z.string(), entry: z.int().positive().optional() }))
    .min(1),
  ruling: rulingSchema,
});

export function reviewRoutes(book: Gradebook, overview: Overview, section?: string, who?: string): Routes {
  return {
    "GET /": async ({ nonce }) => renderReviewPage(overview, section, nonce),
    "GET /queue": async () => reviewQueue(await book.refresh()),
    "GET /student": ({ query }) => paneOf(book, query.get("id") ?? "", query.get("beside"), overview.timezone),
    "POST /warnings": ({ body }) => warningsOf(book, readSave(body), who),
    "POST /decision": ({ body }) => save(book, readSave(body), who),
  };
}

async function paneOf(book: Gradebook, id: string, beside: string | null, timezone: string): Promise<Pane> {
  const record = await book.student(id);
  const pair = beside && book.similar().find(({ a, b }) => (a === id && b === beside) || (a === beside && b === id));
  const similar = pair ? { pair, other: await book.student(beside) } : undefined;
  const files = record.attempts.flatMap((attempt) => attempt.files);
  const starts = Object.fromEntries(record.result.parts.map((part) => [part.id, part.line]));
  return {
    row: record.row,
    html: renderPane(record, timezone, similar),
    files,
    starts,
    history: pastDecisions(record),
  };
}

function readSave(body: unknown): Save {
  const { data, error } = saveSchema.safeParse(body);
  if (error) throw new DozenError(z.prettifyError(error));
  return data;
}

function warningsOf(book: Gradebook, { students, ruling }: Save, who: string | undefined): Promise<string[]> {
  return book.warnings(students, ruling, who);
}

async function save(book: Gradebook, { students, ruling }: Save, who: string | undefined): Promise<Saved> {
  const update = await book.record(students, ruling, who);
  const warning = update.failure ? unfinished(update.failure, "reload this page") : undefined;
  return { queue: reviewQueue(update), students: update.students, warning };
}
