import { element } from "../../../hosts/browser/element.ts";
import type { Notice } from "../runtime/protocol.ts";
import { stillStubs } from "../runtime/sentences.ts";

/** The first problems are kept, because they often cause the later ones. The last place shows the newest. */
const MAX_PROBLEMS = 3;

/** The messages about the student's code, each shown once until it is dismissed. */
export class Notices {
  private readonly problems = element("div");
  private readonly stubNote = element("div", { role: "status" });
  private readonly stubs = new Set<string>();
  readonly element = element("div", {}, this.stubNote, this.problems);

  /** `worded` may make more of a problem than plain text. */
  constructor(private readonly worded: (text: string) => (Node | string)[] = (text) => [text]) {}

  show({ kind, text }: Notice): void {
    if (kind === "stub") this.showStub(text);
    else this.showProblem(text);
  }

  private showStub(name: string): void {
    this.stubs.add(name);
    this.stubNote.replaceChildren(row("stub", element("p", {}, stillStubs([...this.stubs]))));
  }

  private showProblem(text: string): void {
    const shown = [...this.problems.querySelectorAll("p")];
    if (shown.some((message) => message.textContent === text)) return;
    if (shown.length === MAX_PROBLEMS) this.problems.lastChild?.remove();
    // A stub's useless answer is to be expected, so it does not look like an alarm.
    const fromStub = [...this.stubs].some((name) => text.split(/\W/).includes(name.replace(/.*\./, "")));
    this.problems.append(row(fromStub ? "stub" : "problem", element("p", { role: "alert" }, ...this.worded(text))));
  }
}

function row(kind: Notice["kind"], message: HTMLElement): HTMLElement {
  const dismiss = element("button", {}, "Dismiss");
  const notice = element("div", { class: `notice ${kind}` }, message, dismiss);
  dismiss.addEventListener("click", () => notice.remove());
  return notice;
}
