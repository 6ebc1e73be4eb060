// The server's side of the review page's reusable comments.
import { Hono } from "hono";
import { z } from "zod";
import { describeChange } from "../../../reports/view/decisions.ts";
import { amendmentSchema, type Offered } from "../../core/model/comment.ts";
import type { Gradebook } from "../../gradebook/gradebook.ts";
import { showMark } from "../cli/class-summary.ts";
import type { Amended, ReusableView } from "./protocol.ts";
import { readBody, updated } from "./saving.ts";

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
    const data = await readBody(req, amendSchema);
    const update = await book.amend(data, data.amendment, who);
    return json({
      ...updated(update),
      moved: update.changes.map(({ id, before, after }) => ({
        id,
        change: `${showMark(before)} → ${showMark(after)}`,
      })),
    } satisfies Amended);
  });
}
