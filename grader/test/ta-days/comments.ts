// The model's reusable comments. Each is { text, costs, isDamaged }, with its changes of cost oldest first.
import { MARKING } from "../support/made-up.ts";

export const COSTS = [{ points: 0 }, { points: 2 }, { part: "twice", points: 3 }, { part: "next", points: 4 }];

const standingCosts = ({ costs }) => costs.filter(({ isUndone }) => !isUndone);
const usedBy = (decisions) => [...new Set(decisions.flatMap(({ uses }) => uses ?? []))];

/** The parts' points less the deductions, and less what those take off style. */
export function afterDeductions(points, decisions) {
  const costs = usedBy(decisions).map((comment) => standingCosts(comment).at(-1));
  const off = (what) => costs.filter(({ part }) => part === what).reduce((sum, { points }) => sum + points, 0);
  const left = Object.entries(points).map(([part, earned]) => Math.max(0, earned - off(part)));
  return left.reduce((sum, each) => sum + each) - Math.min(MARKING.maxStyleCost, off(undefined));
}

export function commentStops({ entries }, decisions, work, isSure) {
  const isStale = (comment) => {
    const costs = standingCosts(comment);
    const { part, points } = costs.at(-1);
    if (points === 0) return false;
    const { since } = costs[costs.findLastIndex((each) => each.points === 0 || each.part !== part) + 1];
    const at = decisions.findLastIndex(({ uses }) => uses === comment);
    // Every comment on a line is in the file of twice.
    const subjects = [part ?? "style", ...(decisions[at].at ? ["twice"] : [])];
    const isCurrent = ({ saw }) => !saw?.isSure || subjects.every((what) => saw.work?.[what] === work?.[what]);
    const confirms = (each) => each.ok && entries.indexOf(each) >= since && isCurrent(each);
    return !isCurrent(decisions[at]) && !decisions.slice(at).some(confirms);
  };
  return {
    "a damaged comment": usedBy(decisions).some(({ isDamaged }) => isDamaged),
    "a stale deduction": isSure && usedBy(decisions).some(isStale),
  };
}
