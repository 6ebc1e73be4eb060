import type { Decision, Seen } from "../model/decision.ts";
import type { Charge, PartResult, Result } from "../model/result.ts";
import type { RuleId } from "../model/rules.ts";
import { sumPoints, tally } from "./marks.ts";

type Rubric = { id: string; points: number }[];

/** The machine's result with a TA's decisions, oldest first, laid over it. */
export function decide(machine: Result, decisions: Decision[], rubric: Rubric): Result {
  const comments = [...new Set(decisions.flatMap(({ comment, at }) => (!at && comment?.trim()) || []))];
  const commented = comments.length > 0 ? { ...machine, comments } : machine;
  const marking = decisions.filter(changesMarks);
  if (marking.length === 0 || !(machine.status === "graded" || isMarkedByHand(machine, marking))) return commented;

  const points = new Map(marking.flatMap((decision) => Object.entries(decision.parts ?? {})));
  const blank = rubric.map(({ id, points }): PartResult => ({ id, points, earned: 0, checks: [] }));
  const before = machine.status === "graded" ? machine.parts : blank;
  const parts = before.map((part) => ({ ...part, earned: clamp(points.get(part.id) ?? part.earned, 0, part.points) }));
  const decided: Result = {
    ...commented,
    status: "graded",
    problem: undefined,
    parts,
    findings: findings(machine, marking),
  };
  const marks = tally(decided, styleSet(machine, marking));

  const adjustments = [
    ...parts
      .filter(({ id }) => points.has(id))
      .map(({ id, earned, points }) => `A TA set ${id} to ${earned} out of ${points}.`),
    ...[...ruleChanges(marking)].map(([rule, change]) => `A TA ${change} the style rule ${rule}.`),
    ...(marking.some(({ style }) => style !== undefined) ? [`A TA set the style mark to ${marks.style}.`] : []),
  ];
  const { base, style, total, letter } = machine;
  return { ...decided, ...marks, machine: { base, style, total, letter }, adjustments };
}

export function changesMarks(decision: Decision): boolean {
  return settingsOf(decision).length > 0;
}

/** One thing that a decision sets. A later decision on the same setting replaces it. */
export interface Overruled {
  /** A part's id, a rule's, or "style". */
  id: string;
  how: "part" | "waive" | "charge" | "style";
}

function settingsOf({ parts = {}, style, waive = [], charge = [] }: Decision): Overruled[] {
  const ids = { part: Object.keys(parts), waive, charge, style: style === undefined ? [] : ["style"] };
  return Object.entries(ids).flatMap(([how, each]) => each.map((id) => ({ id, how }) as Overruled));
}

const isSame = (a: Overruled, b: Overruled): boolean => a.id === b.id && (a.how === "part") === (b.how === "part");

/** Whether a TA gave points to work that the machine could not grade. Points that corrected its marks do not count. */
function isMarkedByHand({ status }: Result, decisions: Decision[]): boolean {
  return status !== "late" && decisions.some(({ parts, seen }) => parts && (seen?.style ?? null) === null);
}

function ruleChanges(decisions: Decision[]): Map<RuleId, "waived" | "charged"> {
  const changes = new Map<RuleId, "waived" | "charged">();
  for (const { waive = [], charge = [] } of decisions) {
    for (const rule of waive) changes.set(rule, "waived");
    for (const rule of charge) changes.set(rule, "charged");
  }
  return changes;
}

function findings({ findings, marking }: Result, decisions: Decision[]): Charge[] {
  const changes = ruleChanges(decisions);
  const unnoticed = [...changes]
    .filter(([rule, change]) => change === "charged" && !findings.some((finding) => finding.rule === rule))
    .map(([rule]) => ({ rule, line: 1, cost: 0, message: "A TA found that this file breaks the rule." }));
  return [...unnoticed, ...findings].map((finding) => {
    const change = changes.get(finding.rule);
    if (!change) return finding;
    return { ...finding, cost: change === "waived" ? 0 : marking.costs[finding.rule] || marking.adviceCost };
  });
}

/** The style mark that a TA set outright, moved by whatever was waived or charged after that. */
function styleSet(machine: Result, decisions: Decision[]): number | undefined {
  const at = decisions.findLastIndex(({ style }) => style !== undefined);
  if (at < 0) return undefined;
  const styleAfter = (made: Decision[]): number => tally({ ...machine, findings: findings(machine, made) }).style!;
  const style = sumPoints([decisions[at].style!, styleAfter(decisions), -styleAfter(decisions.slice(0, at + 1))]);
  return clamp(style, -machine.marking.maxStyleCost, 0);
}

function clamp(value: number, least: number, most: number): number {
  // Adding 0 turns -0 into 0.
  return sumPoints([Math.min(most, Math.max(least, value))]) + 0;
}

/** What a decision records of the machine's work. */
export function seenIn(machine: Result, file: string | undefined): Seen {
  const parts = Object.fromEntries(machine.parts.map(({ id, earned }) => [id, earned]));
  return { file: file ?? null, parts, style: machine.style };
}

/** What has changed since a decision was made, if anything. One written by hand records nothing, and always stands. */
export function changeSince({ seen }: Decision, now: Seen): "file" | "marks" | undefined {
  if (!seen) return undefined;
  if (seen.file !== now.file) return "file";
  const parts = Object.keys({ ...seen.parts, ...now.parts });
  return seen.style === now.style && parts.every((id) => seen.parts[id] === now.parts[id]) ? undefined : "marks";
}

/** Where several files are asked for: the wanted names of those that a setting rests on. */
export type FilesBehind = (setting: Overruled) => string[];

/** What has changed of all that a decision overruled. `files` is empty unless several are asked for. */
export interface Staleness {
  change: "file" | "marks";
  files: string[];
}

/** What has changed under one setting of a decision. Among several files, only a change that bears on the setting counts. */
export function changeTo(
  setting: Overruled,
  decision: Decision,
  now: Seen,
  behind: FilesBehind,
): Staleness | undefined {
  const { seen } = decision;
  const [read, work] = [seen?.manual?.[setting.id], now.manual?.[setting.id]];
  // A part that is marked by hand rests on its own work alone.
  if (setting.how === "part" && read && work) return read === work ? undefined : { change: "file", files: [] };
  const change = changeSince(decision, now);
  if (!change || !seen?.files || !now.files) return change && { change, files: [] };
  const changed = Object.keys({ ...seen.files, ...now.files }).filter((name) => seen.files![name] !== now.files![name]);
  // Marks for work that the machine could not grade are about the whole of it.
  if (seen.style === null || now.style === null) return { change, files: changed };
  const files = changed.filter((name) => behind(setting).includes(name));
  if (files.length > 0) return { change: "file", files };
  const hasMoved =
    setting.how === "part"
      ? seen.parts[setting.id] !== now.parts[setting.id]
      : change === "marks" && seen.style !== now.style;
  return hasMoved ? { change: "marks", files } : undefined;
}

/** One for each decision that still sets a mark, though what it overruled has changed and no TA has confirmed it since. */
export function staleDecisions(decisions: Decision[], now: Seen, behind: FilesBehind = () => []): Staleness[] {
  return decisions.flatMap((decision, at) => {
    const later = decisions.slice(at + 1);
    const replaced = later.flatMap(settingsOf);
    const changes = settingsOf(decision)
      .filter((setting) => !replaced.some((other) => isSame(other, setting)))
      .filter((setting) => !later.some((other) => other.ok && !changeTo(setting, other, now, behind)))
      .flatMap((setting) => changeTo(setting, decision, now, behind) ?? []);
    if (changes.length === 0) return [];
    const files = [...new Set(changes.flatMap((each) => each.files))];
    return [{ change: files.length > 0 ? "file" : changes[0].change, files }];
  });
}
