import { element } from "../../../../hosts/browser/element.ts";

export function button(label: string, act: () => unknown, attributes: Record<string, string> = {}): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", () => act());
  return made;
}

/** Shows a dialog over the page until it is closed. Escape closes it, and the focus goes back to where it was. */
export function openDialog(title: string, ...content: Node[]): HTMLDialogElement {
  const dialog = element("dialog", { "aria-label": title }, element("h2", {}, title), ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** Whether the student chose `action`. Enter alone cancels. */
export function confirmed(question: string, sentences: string[], action: string): Promise<boolean> {
  const choices = element(
    "div",
    { class: "actions" },
    button("Cancel", () => dialog.close()),
    button(action, () => dialog.close("yes"), { class: "primary" }),
  );
  const dialog = openDialog(question, ...sentences.map((text) => element("p", {}, text)), choices);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/** A button that opens a list of others. */
export function menu(label: string, items: HTMLElement[]): HTMLElement {
  const summary = element("summary", {}, label);
  const details = element("details", { class: "menu" }, summary, element("div", {}, ...items));
  function close(): void {
    details.open = false;
    summary.focus();
  }
  // Before the item acts, so that a dialog which it opens gives the focus back to something in sight.
  for (const item of items) item.addEventListener("click", close, { capture: true });
  details.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  for (const name of ["pointerdown", "focusin"]) {
    addEventListener(name, ({ target }) => (details.open &&= details.contains(target as Node)));
  }
  return details;
}
