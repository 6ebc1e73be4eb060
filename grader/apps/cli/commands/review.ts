import { count, list, printable } from "../../../../reports/wording.ts";
import { DozenError } from "../../../core/model/errors.ts";
import type { Overview } from "../../../core/model/overview.ts";
import { needsLook } from "../../review/page/lists.ts";
import { sectionNames } from "../../review/review-page.ts";
import { reviewRoutes } from "../../review/routes.ts";
import { gradebookAt } from "../gradebook.ts";
import { servePrivately } from "../../review/server.ts";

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

  const url = await servePrivately(reviewRoutes(book, overview, section, options.who));

  const rows = overview.rows.filter((row) => !section || row.section === section);
  const waiting = rows.filter(needsLook);
  console.log(`Review ${printable(overview.title)} at ${url}`);
  const due = rows.filter(({ manual }) => manual?.some(({ isDue }) => isDue));
  const byHand = due.length > 0 ? `, and ${due.length} to mark by hand (press g)` : "";
  console.error(
    `${count(waiting.length, "student")} to look at${byHand}. Each decision is saved at once. Ctrl+C stops.`,
  );
}

function findSection(asked: string, overview: Overview, folder: string): string {
  const names = sectionNames(overview);
  const plain = (name: string): string => name.trim().toLowerCase();
  const found = names.find((name) => name === asked) ?? names.find((name) => plain(name) === plain(asked));
  if (found) return found;
  const mend = names.length > 0 ? `Choose ${list(names, "or")}.` : "Its roster names none, so leave --section out.";
  throw new DozenError(printable(`${folder} has no section "${asked}". ${mend}`));
}
