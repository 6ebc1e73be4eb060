import { z } from "zod";
import { pastDecisions, renderPane, renderReviewPage, reviewQueue, sectionNames } from "../../reports/review-page.ts";
import { needsLook } from "../../reports/review/lists.ts";
import type { Pane, Save, Saved } from "../../reports/review/protocol.ts";
import { count, list, printable } from "../../reports/wording.ts";
import type { Gradebook } from "../gradebook/gradebook.ts";
import { rulingSchema } from "../model/decision.ts";
import { DozenError } from "../model/errors.ts";
import type { Overview } from "../model/overview.ts";
import { gradebookAt, unfinished } from "./gradebook.ts";
import { servePrivately } from "./review-server.ts";

const saveSchema = z.object({
  students: z
    .array(z.object({ student: z.string(), revision: z.string(), entry: z.int().positive().optional() }))
    .min(1),
  ruling: rulingSchema,
});

interface ReviewOptions {
  course?: string;
  section?: string;
  who?: string;
}

/** Serves the review page until the process is stopped. */
export async function review(folder: string, options: ReviewOptions): Promise<void> {
  const book = gradebookAt(folder, options.course);
  const { overview } = await book.refresh();
  const section = options.section === undefined ? undefined : findSection(options.section, overview, folder);

  const url = await servePrivately({
    "GET /": async ({ nonce }) => renderReviewPage(overview, section, nonce),
    "GET /queue": async () => reviewQueue(await book.refresh()),
    "GET /student": ({ query }) => paneOf(book, query.get("id") ?? "", query.get("beside"), overview.timezone),
    "POST /warnings": ({ body }) => warningsOf(book, readSave(body), options.who),
    "POST /decision": ({ body }) => save(book, readSave(body), options.who),
  });

  const waiting = overview.rows.filter((row) => needsLook(row) && (!section || row.section === section));
  console.log(`Review ${printable(overview.title)} at ${url}`);
  console.error(`${count(waiting.length, "student")} to look at. Each decision is saved at once. Ctrl+C stops.`);
}

function findSection(asked: string, overview: Overview, folder: string): string {
  const names = sectionNames(overview);
  const plain = (name: string): string => name.trim().toLowerCase();
  const found = names.find((name) => name === asked) ?? names.find((name) => plain(name) === plain(asked));
  if (found) return found;
  const mend = names.length > 0 ? `Choose ${list(names, "or")}.` : "Its roster names none, so leave --section out.";
  throw new DozenError(printable(`${folder} has no section "${asked}". ${mend}`));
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
