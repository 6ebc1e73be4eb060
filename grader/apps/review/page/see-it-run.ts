// A dialog in which a TA steps through one of the shown student's failing cases, with the code beside it.
import type { Place } from "../../../core/model/place.ts";
import { element } from "../../../hosts/browser/element.ts";
import { notation as python } from "../../../languages/python/render/notation.ts";
import { notation as typescript } from "../../../languages/typescript/render/notation.ts";
import { Stepper } from "../../stepper/stepper.ts";
import type { FailedCheck, Pane, Run } from "../protocol.ts";
import { fetchRun } from "./api.ts";

/** Not through languages.ts, which would bring both compilers into the page. */
const NOTATIONS = { typescript, python };
const LINES = ".listing > [data-line]";

/** Puts a button beside each failed check of the rubric. */
export function offerRuns(container: HTMLElement, pane: Pane): void {
  for (const cell of container.querySelectorAll<HTMLElement>("[data-check]")) {
    const failed = pane.failed.find(({ part, check }) => part === cell.dataset.part && check === cell.dataset.check);
    if (!failed) continue;
    const attributes = { type: "button", class: "see-it-run", "aria-label": `See it run: ${nameOf(failed)}` };
    cell.append(" ", element("button", attributes, "See it run"));
    cell.lastElementChild!.addEventListener("click", () => seeItRun(pane, failed));
  }
}

const nameOf = ({ part, title, hidden }: FailedCheck): string => `${part}: ${title}${hidden ? " (a hidden case)" : ""}`;

export function seeItRun({ row, failed }: Pane, first: FailedCheck = failed[0]): void {
  const choice = element("select", { "aria-label": "Failed check" }, ...failed.map((each) => new Option(nameOf(each))));
  const close = element("button", { type: "button" }, element("kbd", {}, "Esc"), " Close");
  const code = element("div", { class: "code", tabindex: "0", role: "region", "aria-label": "Code" });
  const steps = element("div", { class: "steps" });
  const heading = element("header", {}, element("h2", {}, "See it run"), choice, close);
  const dialog = element("dialog", { class: "run", "aria-label": "See it run" }, heading, code, steps);
  let stepper: Stepper | undefined;

  async function load(): Promise<void> {
    const index = choice.selectedIndex;
    stepper = undefined;
    steps.replaceChildren(element("p", { class: "quiet", role: "status" }, "Running the case..."));
    const run = await fetchRun(row.id, failed[index]).catch((error: Error) => error);
    if (choice.selectedIndex !== index) return;
    if (run instanceof Error)
      return steps.replaceChildren(element("p", { class: "notice", role: "alert" }, run.message));
    showCode(code, run);
    const failure = run.failure && { summary: run.failure.summary, shown: failureElement(run.failure.html) };
    const notation = NOTATIONS[(run.language ?? "typescript") as keyof typeof NOTATIONS];
    stepper = new Stepper({ ...run, notation, failure, onPlace: (place) => markLine(code, place) });
    steps.replaceChildren(run.note ? element("p", { class: "notice" }, run.note) : "", stepper.element);
    if (document.activeElement !== choice) stepper.focus();
  }

  choice.selectedIndex = failed.indexOf(first);
  choice.addEventListener("change", load);
  close.addEventListener("click", () => dialog.close());
  code.addEventListener("click", ({ target }) => {
    const line = (target as Element).closest<HTMLElement>(LINES);
    const file = line?.closest<HTMLElement>("[data-file]")!.dataset.file || undefined;
    if (line && getSelection()!.isCollapsed) stepper?.goToLine({ file, line: Number(line.dataset.line) });
  });
  dialog.addEventListener("keydown", (event) => {
    // The page's own keys would act on the student behind the dialog.
    event.stopPropagation();
    stepper?.onKey(event);
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
  code.focus();
  void load();
}

function showCode(code: HTMLElement, { codeHtml }: Run): void {
  code.innerHTML = codeHtml;
  for (const file of code.children) {
    for (const [index, line] of file.querySelectorAll<HTMLElement>(".listing > [id]").entries()) {
      // The pane behind has the same ids.
      line.removeAttribute("id");
      line.dataset.line = String(index + 1);
    }
  }
}

/** Its links lead to the lines of the pane behind, so here they are plain words. */
function failureElement(html: string): HTMLElement {
  const failure = Object.assign(element("div"), { innerHTML: html });
  for (const link of failure.querySelectorAll("a")) link.replaceWith(link.textContent);
  for (const scrolling of failure.querySelectorAll<HTMLElement>(".boards, .printed")) scrolling.tabIndex = 0;
  return failure;
}

function markLine(code: HTMLElement, { file = "", line }: Place): void {
  code.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const section = [...code.querySelectorAll<HTMLElement>("[data-file]")].find(({ dataset }) => dataset.file === file);
  const reached = section?.querySelectorAll(LINES)[line - 1];
  reached?.setAttribute("aria-current", "step");
  reached?.scrollIntoView({ block: "nearest" });
}
