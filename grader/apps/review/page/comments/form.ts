// The fields of comment-form.hbs.
import type { Deduction } from "../../../../core/model/comment.ts";
import { byId } from "../../../../hosts/browser/element.ts";

type Name = "file" | "line" | "words" | "keep" | "points" | "part" | "reason" | "retired";

export const dialog = byId<HTMLDialogElement>("commenting");
export const form = dialog.querySelector("form")!;
export const field = (name: Name): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;

/** A hidden fieldset is disabled too, so that it cannot keep the form from being sent. */
export function showFieldset(id: string, isShown: boolean): void {
  Object.assign(byId(id), { hidden: !isShown, disabled: !isShown });
}

export function typedDeduction(): Deduction {
  const points = Number(field("points").value);
  return points ? { part: field("part").value || undefined, points } : { points: 0 };
}

export function say(message: string, kind: "refusal" | "news" = "refusal"): void {
  Object.assign(byId("commenting-said"), { textContent: message, className: kind });
  dialog.scrollTop = 0;
}
