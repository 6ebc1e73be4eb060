// The server's side of the review page's reusable comments.
import { Hono } from "hono";
import { z } from "zod";
import { describeChange } from "../../../reports/view/decisions.ts";
import { amendmentSchema, type Offered } from "../../core/model/comment.ts";
import { DozenError } from "../../core/model/errors.ts";
import type { Gradebook } from "../../gradebook/gradebook.ts";
import { showMark } from "../cli/class-summary.ts";
import { unfinished } from "../cli/gradebook.ts";
import type { Amended, ReusableView } from "./protocol.ts";
import { reviewQueue } from "./review-page.ts";

const amendSchema = z.object({ comment: z.string(), entries: z.int(), amendment: amendmentSchema });

export function reusableViews(reusables: Offered[]): ReusableView[] {
  return reusables.map(({ id, text = "", deduct, retired, holders, history, problems }, at) => ({
    ...{ id, number: at + 1, text, deduct, retired, holders: holders.length, problem: problems[0] },
    history: history.map(({ number, entry, stands }) => ({
      number,
      summary: `${entry.who} ${describeChange(entry, history)}`,
      stands,
    })),
  }));
}

export function commentRoutes(book: Gradebook, who?: string): Hono {
  return new Hono().post("/amendment", async ({ json, req }) => {
    const { data, error } = amendSchema.safeParse(await req.json().catch(() => undefined));
    if (error) throw new DozenError(z.prettifyError(error));
    const update = await book.amend(data, data.amendment, who);
    return json({
      queue: reviewQueue(update),
      moved: update.changes.map(({ id, before, after }) => ({
        id,
        change: `${showMark(before)} → ${showMark(after)}`,
      })),
      warning: update.failure ? unfinished(update.failure, "reload this page") : undefined,
    } satisfies Amended);
  });
}
