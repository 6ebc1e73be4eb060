// The server's side of the review page's comparison of two versions of a student's work.
import { structuredPatch } from "diff";
import { Hono } from "hono";
import { highlighted } from "../../../reports/html/highlight.ts";
import { fill } from "../../../reports/templates.ts";
import { type Line, type Listing, listing, PROSE } from "../../../reports/view/listing.ts";
import { notationOf } from "../../../reports/view/notation.ts";
import { count, printable } from "../../../reports/wording.ts";
import type { Notation } from "../../core/ports.ts";
import type { Gradebook } from "../../gradebook/gradebook.ts";
import { unique } from "../../gradebook/lists.ts";
import type { Snapshot } from "../../gradebook/students/snapshots.ts";
import { languageShownBy } from "../../languages/languages.ts";
import type { Comparison } from "./protocol.ts";
import { inZone } from "./review-page.ts";

const CONTEXT_LINES = 3;
/** Finding more changed lines than this would keep every TA waiting. */
const MOST_CHANGES = 2000;

interface ChangedLine {
  change: "added" | "removed" | "same";
  sign: string;
  before: number | undefined;
  after: number | undefined;
  line: Line;
}

export function versionRoutes(book: Gradebook, timezone: string): Hono {
  return new Hono().get("/versions", async ({ json, req }) => {
    const { snapshots, language } = await book.snapshots(req.query("id") ?? "");
    const asked = (name: string): number | undefined => {
      const at = snapshots.findIndex(({ key }) => key === req.query(name));
      return at < 0 ? undefined : at;
    };
    // By default, what is new in the work that counts. The starter comes first.
    const counted = snapshots.findIndex(({ counts }) => counts);
    const to = asked("to") ?? (counted < 0 ? snapshots.length - 1 : counted);
    const differs = ({ files }: Snapshot): boolean => JSON.stringify(files) !== JSON.stringify(snapshots[to].files);
    const from = asked("from") ?? Math.max(0, snapshots.slice(0, to).findLastIndex(differs));
    const [before, after] = [snapshots[from].files, snapshots[to].files];
    const files = unique([...Object.keys(before), ...Object.keys(after)]).map((name) => ({
      name: printable(name),
      ...differences(before[name], after[name], languageShownBy(name) ? notationOf({ language }) : PROSE),
    }));
    return json({
      choices: snapshots.map((snapshot) => ({ key: snapshot.key, label: labelOf(snapshot, timezone) })),
      ...{ from: snapshots[from].key, to: snapshots[to].key, html: fill("differences", { files }) },
    } satisfies Comparison);
  });
}

function labelOf({ key, attempt, time, late, counts }: Snapshot, timezone: string): string {
  const name = attempt ? `Attempt ${attempt}` : key === "starter" ? "The starter" : "The files together";
  return [name, time && inZone(time, timezone), late && "late", counts && "counts"].filter(Boolean).join(", ");
}

function differences(
  before: string | undefined,
  after: string | undefined,
  notation: Pick<Notation, "name" | "isComment">,
): { summary: string; hunks: ChangedLine[][] } {
  if (after === undefined) return { summary: "is not in the second version", hunks: [] };
  const [old, now] = [before, after].map((text = "") => highlighted(listing({ name: "", text }, notation)));
  const textOf = ({ lines }: Listing): string => lines.map(({ text }) => `${text}\n`).join("");
  const options = { context: CONTEXT_LINES, maxEditLength: MOST_CHANGES };
  const patch = structuredPatch("", "", before ? textOf(old) : "", after ? textOf(now) : "", "", "", options);
  if (!patch) return { summary: `differs in more than ${MOST_CHANGES} lines`, hunks: [] };

  const hunks = patch.hunks.map(({ oldStart, newStart, lines }) =>
    lines.map(([sign]): ChangedLine => {
      const [was, is] = [sign === "+" ? undefined : oldStart++, sign === "-" ? undefined : newStart++];
      const change = was && is ? "same" : is ? "added" : "removed";
      return { change, sign, before: was, after: is, line: is ? now.lines[is - 1] : old.lines[was! - 1] };
    }),
  );
  const [added, removed] = ["added", "removed"].map((kind) => hunks.flat().filter(({ change }) => change === kind));
  const changes = hunks.length > 0 ? `${count(added.length, "line")} added, ${removed.length} removed` : "is the same";
  const cut = [old, now].find(({ leftOut }) => leftOut > 0);
  return { summary: cut ? `${changes}, as far as line ${cut.lines.length}` : changes, hunks };
}
