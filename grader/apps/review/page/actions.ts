import type { Ruling } from "../../../core/model/decision.ts";
import type { RuleId } from "../../../core/model/rules.ts";

/** A kind of decision. Its own fields, if it has any, are the fieldset of the same name in decision-form.hbs. */
export interface Action {
  name: string;
  key: string;
  label: string;
  title: string;
  /** The reason that is filled in, where it goes without saying. */
  why?: string;
  /** It makes no sense for several students at once. */
  single?: boolean;
  /** It is about one of the student's earlier decisions. */
  revises?: boolean;
  /** What to say when its list has nothing to choose. */
  whenEmpty?: string;
  /** What the filled-in form asks for. `typed` is what the field of the action's own name holds. */
  read(typed: string, form: FormData): Omit<Ruling, "why">;
}

export const text = (form: FormData, name: string): string => String(form.get(name) ?? "").trim();

export const ACTIONS: Action[] = [
  {
    name: "ok",
    key: "o",
    label: "OK",
    title: "Confirm the marks",
    why: "Looked at in review",
    read: () => ({ ok: true }),
  },
  { name: "comment", key: "c", label: "Comment", title: "Comment", why: "Feedback", read: () => ({}) },
  { name: "parts", key: "p", label: "Points", title: "Set points", read: typedPoints },
  { name: "style", key: "y", label: "Style mark", title: "Set the style mark", read: (mark) => ({ style: +mark }) },
  {
    name: "waive",
    key: "w",
    label: "Waive",
    title: "Waive a rule",
    whenEmpty: "No rule costs this student marks, so there is none to waive.",
    read: (rule) => ({ waive: [rule as RuleId] }),
  },
  { name: "charge", key: "a", label: "Charge", title: "Charge a rule", read: (rule) => ({ charge: [rule as RuleId] }) },
  { name: "due", key: "e", label: "Extension", title: "Give an extension", read: (due) => ({ due }) },
  {
    name: "is",
    key: "i",
    label: "Identify",
    title: "Say whose work this is",
    whenEmpty: "This student handed nothing in, and no work is unmatched.",
    single: true,
    read: (is) => ({ is }),
  },
  {
    name: "file",
    key: "f",
    label: "File",
    title: "Choose the file to grade",
    whenEmpty: "This student has no files.",
    single: true,
    read: (file, form) => ({ file, as: text(form, "as") || undefined }),
  },
  { name: "hold", key: "h", label: "Hold", title: "Keep out of the upload", read: () => ({ hold: true }) },
  { name: "release", key: "r", label: "Release", title: "Release for the upload", read: () => ({ hold: false }) },
  {
    name: "edit",
    key: "m",
    label: "Edit comment",
    title: "Edit a comment",
    why: "Reworded",
    revises: true,
    whenEmpty: "This student has no comment to edit.",
    read: (number, form) => ({ edit: +number, comment: text(form, "comment") }),
  },
  {
    name: "undo",
    key: "z",
    label: "Undo",
    title: "Undo a decision",
    why: "Made by mistake",
    revises: true,
    whenEmpty: "This student has no decision to undo.",
    read: (number) => ({ undo: +number }),
  },
];

/** Only the parts that the TA typed points for, so that the others go on following the machine's marks. */
function typedPoints(_: string, form: FormData): Pick<Ruling, "parts"> {
  const typed = [...form.keys()].filter((name) => name.startsWith("part:") && text(form, name) !== "");
  if (typed.length === 0) throw new Error("Type the points for at least one part.");
  return { parts: Object.fromEntries(typed.map((name) => [name.slice("part:".length), +text(form, name)])) };
}
