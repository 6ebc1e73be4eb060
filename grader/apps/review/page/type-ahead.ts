// Keys that are typed while a form is being saved. They wait, and are then used in their order.
import { byId } from "../../../hosts/browser/element.ts";

const MODIFIERS = ["Shift", "Control", "Alt", "Meta", "CapsLock"];

export class TypeAhead {
  #keys: KeyboardEvent[] = [];

  /** `press` uses one of the page's own keys. */
  constructor(
    isSaving: () => boolean,
    private readonly press: (event: KeyboardEvent) => void,
  ) {
    const hold = (event: KeyboardEvent): void => {
      if (!isSaving() || event.ctrlKey || event.metaKey || MODIFIERS.includes(event.key) || /^F\d/.test(event.key))
        return;
      event.preventDefault();
      event.stopPropagation();
      // A second Enter, or an Escape, was meant for the form that is being saved.
      if (this.#keys.length > 0 || event.key.length === 1) this.#keys.push(event);
    };
    addEventListener("keydown", hold, { capture: true });
  }

  /** After a save. */
  replay(): void {
    for (let event; (event = this.#keys.shift());) {
      const isPicker =
        document.activeElement!.matches("dialog[open] [name=line]") && !/^(\d|Backspace|Tab|Escape)$/.test(event.key);
      // That field has keys of its own, which move the focus.
      if (
        isPicker &&
        !document.activeElement!.dispatchEvent(
          new KeyboardEvent("keydown", { key: event.key, bubbles: true, cancelable: true }),
        )
      )
        continue;
      const field = document.activeElement!;
      // A form that has just closed may still have the focus.
      const isText =
        field.matches("textarea, input:not([type=radio], [type=checkbox])") && !field.closest("dialog:not([open])");
      const form = document.querySelector("dialog[open]");
      if (isText && (event.key.length === 1 || (event.key === "Enter" && event.shiftKey))) {
        // Nothing else types as the keyboard does, also into a number that is half written.
        document.execCommand("insertText", false, event.key.replace("Enter", "\n"));
      } else if (isText && event.key === "Backspace") document.execCommand("delete");
      else if (!form) this.press(event);
      else if (event.key === "Tab") focusBeside(form, event.shiftKey ? -1 : 1);
      else if (event.key === "Escape") (form as HTMLDialogElement).close();
      else {
        // Nothing is saved from a form that the TA has not seen.
        this.#keys.unshift(event);
        return this.drop("This form opened after you typed. Look at it, and press Enter to save.");
      }
    }
  }

  /** Says which keys are not used. */
  drop(why: string): void {
    const keys = this.#keys.splice(0).map(({ key }) => (key.length === 1 ? key : ` ${key} `));
    if (keys.length === 0) return;
    const note = document.querySelector("#dialog[open] #typed") ?? byId("status");
    note.textContent = `${why} Not used: ${keys.join("").trim()}`;
  }
}

function focusBeside(form: Element, by: 1 | -1): void {
  const all = [...form.querySelectorAll<HTMLElement>("input, select, textarea, button")];
  const stops = all.filter((each) => each.offsetParent && !each.matches("[type=radio]:not(:checked)"));
  stops[stops.indexOf(document.activeElement as HTMLElement) + by]?.focus();
}
