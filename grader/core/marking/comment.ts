// Lays comments on lines, and reusable comments with their deductions, over a result.
import { type Deduction, type LineComment, type Reusable, showDeduction } from "../model/comment.ts";
import type { Decision, Seen } from "../model/decision.ts";
import type { Result } from "../model/result.ts";
import { answersIn, filesIn } from "../model/shown-files.ts";
import type { Suite } from "../model/suite.ts";
import { followAnchor } from "../text/anchors.ts";
import { changeTo, type FilesBehind, type Staleness } from "./decide.ts";
import { sumPoints, tally } from "./marks.ts";

/** `decided` has every other decision laid over it. `reused` has each reusable comment that the decisions use, once. */
export function withComments(decided: Result, decisions: Decision[], reused: Reusable[]): Result {
  const { result, taken } = withDeductions(decided, reused);
  const comments = new Set(result.comments);
  const onLines = new Map<string, LineComment>();
  for (const decision of decisions) {
    const reusable = reused.find(({ id }) => id === decision.use);
    const words = [reusable?.text, decision.at && decision.comment?.trim()].filter(Boolean).join("\n");
    if (!words) continue;
    const isRepeated = decisions.filter(({ use }) => use === reusable?.id).length > 1;
    const cost = reusable && taken.get(reusable);
    const message = cost ? `${words} (${showDeduction(cost)}${isRepeated ? ", charged once" : ""})` : words;
    if (decision.at) {
      const placed = { ...placeOf(decision, result), message };
      onLines.set(JSON.stringify(placed), placed);
    } else comments.add(message);
  }
  return {
    ...result,
    ...(comments.size > 0 && { comments: [...comments] }),
    ...(onLines.size > 0 && { lineComments: [...onLines.values()] }),
  };
}

function placeOf({ at, anchor }: Decision, result: Result): Omit<LineComment, "message"> {
  const text = [...filesIn(result), ...answersIn(result)].find(({ file }) => file === at!.file)?.text;
  const line = anchor && text !== undefined ? followAnchor(anchor, at!.line, text) : undefined;
  return line ? { ...at, line } : { ...at!, apart: { code: anchor?.code } };
}

/** Each deduction takes what is left to take, down to a part's 0 or to style's cap. `taken` has what that came to. */
function withDeductions(decided: Result, reused: Reusable[]): { result: Result; taken: Map<Reusable, Deduction> } {
  const taken = new Map<Reusable, Deduction>();
  const costly = reused.filter(({ deduct, text }) => deduct && text);
  if (decided.status !== "graded" || costly.length === 0) return { result: decided, taken };

  const parts = decided.parts.map((part) => ({ ...part }));
  const manual = decided.manual?.map((part) => ({ ...part }));
  let style = decided.style!;
  const adjustments = [...(decided.adjustments ?? [])];
  for (const reusable of costly) {
    const deduct = reusable.deduct!;
    const part = [...parts, ...(manual ?? [])].find(({ id }) => id === deduct.part);
    // It will come off once the part is marked by hand.
    if (part && part.earned === undefined) taken.set(reusable, deduct);
    const left = deduct.part === undefined ? sumPoints([decided.marking.maxStyleCost, style]) : (part?.earned ?? 0);
    const points = Math.min(deduct.points, left);
    if (points <= 0) continue;
    if (part) part.earned = sumPoints([left, -points]);
    else style = sumPoints([style, -points]);
    taken.set(reusable, { ...deduct, points });
    const short = points < deduct.points ? `, which is all that was left to take of ${deduct.points}` : "";
    adjustments.push(`A TA took ${showDeduction({ ...deduct, points })}${short}: ${reusable.text}`);
  }
  if (taken.size === 0) return { result: decided, taken };
  const { base, total, letter, machine = { base, style: decided.style, total, letter } } = decided;
  const marks = tally({ ...decided, parts, manual }, style);
  const undeducted = total ?? undefined;
  return { result: { ...decided, parts, manual, ...marks, machine, adjustments, undeducted }, taken };
}

/** One for each deduction whose work has changed since it was last given, where no TA has confirmed it since. */
export function staleDeductions(
  decisions: Decision[],
  reused: Reusable[],
  { manual = [], brief }: Suite,
  now: Seen,
  behind: FilesBehind,
): Staleness[] {
  return reused.flatMap(({ id, deduct, costsSince = "" }) => {
    if (!deduct) return [];
    const last = decisions.findLastIndex(({ use }) => use === id);
    const { at } = decisions[last];
    const { part = "style" } = deduct;
    // It rests on its part's work, and on the file that has its line.
    const byHand = manual.filter((each) => each.id === deduct.part || (each.file && each.file === at?.file));
    const restsOnHandAlone = byHand.some((each) => each.id === deduct.part && (!at || each.file === at.file));
    const restsOn: FilesBehind = (setting) => [...behind(setting), ...(at ? [at.file ?? brief.file] : [])];
    const changeSince = (decision: Decision): Staleness | undefined => {
      const changed = byHand.filter(({ id }) => decision.seen && decision.seen.manual?.[id] !== now.manual?.[id]);
      if (changed.length > 0) return { change: "file", files: changed.flatMap(({ file }) => file ?? []) };
      if (!restsOnHandAlone) return changeTo({ id: part, how: deduct.part ? "part" : "style" }, decision, now, restsOn);
    };
    // Whoever confirmed the marks while the comment was free did not confirm its cost.
    const confirms = (other: Decision): boolean =>
      !!other.ok && !(Date.parse(other.when ?? "") < Date.parse(costsSince)) && !changeSince(other);
    return decisions.slice(last + 1).some(confirms) ? [] : (changeSince(decisions[last]) ?? []);
  });
}
