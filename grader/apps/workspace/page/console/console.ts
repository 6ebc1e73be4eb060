import "./console.css";
import { calledIn } from "../../../../core/model/part-kind.ts";
import type { Call, Check, Part } from "../../../../core/model/suite.ts";
import { element } from "../../../../hosts/browser/element.ts";
import type { TriedOut, TryOut } from "../../worker/try-out.ts";
import { tag } from "../feedback/patch.ts";
import { button } from "../frame/controls.ts";
import { Runner, WorkerLost } from "../runner.ts";
import type { Workspace } from "../workspace.ts";
import { Outcome } from "./outcome.ts";
import { Setup } from "./setup.ts";
import { Transcript } from "./transcript.ts";

/** A session at a terminal prints more than one case does. */
const PRINTED_KB = 64;

export function consolePane(workspace: Workspace, container: HTMLElement): void {
  new ConsolePane(workspace, container);
}

/** Runs the student's file, a few lines of theirs, or a case that they have changed. */
class ConsolePane {
  private readonly runner: Runner;
  private readonly setup: Setup;
  private readonly transcript = new Transcript(
    (lines) => this.goOn({ stdin: [...this.session!.stdin, ...lines] }),
    () => this.goOn({ inputEnds: true }),
  );
  private readonly cases = element("select", {}, new Option("Choose a check…", ""));
  private readonly runCode = button("Run this code", () => this.begin(this.setup.code.value), { class: "primary" });
  private readonly runFile: HTMLElement;
  private readonly stopper = button("Stop", () => this.stop(), { hidden: "" });
  private readonly status = element("p", { class: "summary", role: "status" });
  private readonly stale = element(
    "p",
    { class: "quiet", hidden: "" },
    "You have changed your code since this run began.",
  );
  private readonly details = element("div");
  private readonly output = element(
    "div",
    { class: "case", tabindex: "-1", hidden: "" },
    this.transcript.element,
    this.status,
    this.details,
    this.stale,
  );
  /** The run that is going on, with all that has been typed to it. Its seed makes it go the same way each time. */
  private session?: TryOut;
  private isBusy = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly container: HTMLElement,
  ) {
    const { suite } = workspace.contents;
    const { brief, limits } = suite;
    this.runner = new Runner({ ...suite, limits: { ...limits, printedKB: Math.max(limits.printedKB, PRINTED_KB) } });
    const setup = (this.setup = new Setup(suite));
    this.runFile = button(`Run ${brief.file}`, () => this.begin(), brief.program ? { class: "primary" } : {});
    setup.codeField.hidden = this.runCode.hidden = suite.parts.every(({ program }) => program);
    this.runCode.classList.toggle("primary", !brief.program);
    container.append(
      element("h2", { class: "visually-hidden" }, "Console"),
      this.caseChoice(),
      setup.codeField,
      setup.more,
      element("div", { class: "actions" }, this.runCode, this.runFile, this.stopper),
      this.output,
    );

    container.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey || event.target === setup.args)) return;
      event.preventDefault();
      const isProgram =
        this.runCode.hidden || (event.target !== setup.code && this.runFile.classList.contains("primary"));
      this.begin(isProgram ? undefined : setup.code.value);
    });
    workspace.on("shown", (id) => id === "console" && void this.runner.start());
    workspace.on("edited", () => (this.stale.hidden = false));
    workspace.on("change", ({ part: id, check: checkId, failure }) => {
      const part = suite.parts.find((each) => each.id === id)!;
      workspace.emit("show", "console");
      this.take(
        part,
        part.checks.find((each) => each.id === checkId),
        failure,
      );
      (!failure.program
        ? setup.code
        : failure.args?.length && !failure.stdin?.length
          ? setup.args
          : setup.stdin
      ).focus();
    });
  }

  private caseChoice(): HTMLElement {
    const { cases } = this;
    const { parts } = this.workspace.contents.suite;
    const offered = parts.flatMap((part) =>
      part.checks.flatMap((check) => (check.cases[0] && !check.cases[0].test ? { part, check } : [])),
    );
    cases.append(
      ...offered.map(({ part, check }) => new Option(`${part.id}: ${check.title}`, `${part.id} ${check.id}`)),
    );
    cases.addEventListener("change", () => {
      const { part, check } = offered[cases.selectedIndex - 1] ?? {};
      if (part) this.take(part, check, check.cases[0]);
    });
    return element("label", offered.length > 0 ? {} : { hidden: "" }, "Start from a case", cases);
  }

  private take(part: Part, check: Check | undefined, call: Call): void {
    this.stop();
    this.cases.value = check ? `${part.id} ${check.id}` : "";
    this.setup.take(calledIn(part), call);
    this.runFile.classList.toggle("primary", Boolean(call.program));
    this.runCode.classList.toggle("primary", !call.program);
    this.output.hidden = true;
  }

  /** Without `code`, it runs the main file. */
  private begin(code?: string): void {
    this.stop();
    this.transcript.clear();
    this.details.replaceChildren();
    [this.output.hidden, this.stopper.hidden, this.stale.hidden] = [false, false, true];
    if (code?.trim() === "") return this.end("Type a call in the box above, or start from a case.");
    this.status.textContent = "Running…";
    const seed = Math.floor(Math.random() * 2 ** 31);
    this.session = { sources: this.workspace.files, code, seed, ...this.setup.around };
    void this.run();
  }

  private goOn(more: Partial<TryOut>): void {
    if (!this.session || this.session.inputEnds) return;
    this.session = { ...this.session, ...more };
    this.status.textContent = "Running…";
    // What is typed while it runs is taken up when it has answered.
    if (!this.isBusy) void this.run();
  }

  private async run(): Promise<void> {
    const asked = this.session!;
    this.isBusy = true;
    let tried: TriedOut;
    try {
      tried = await this.runner.ask("tryOut", asked);
    } catch (error) {
      if (error instanceof WorkerLost && error.why === "stopped") return;
      tried = { broken: [], refusal: `It could not be run (${(error as Error).message}).` };
    }
    this.isBusy = false;
    const { dialogue = [], printedCut } = tried.execution ?? {};
    const waits = Boolean(tried.waits) && !printedCut;
    const hadFocus = this.transcript.hasFocus;
    this.transcript.show(dialogue, waits);
    if (waits) return this.session === asked ? this.wait() : this.run();

    const outcome = new Outcome(this.workspace, asked, tried);
    const keep = (path: string, text: string): void => {
      this.setup.more.open = true;
      this.setup.disk.put(path, text).text.focus();
    };
    this.details.replaceChildren(
      tag("div", "", outcome.details(keep), tried.call && this.afterwards(tried.call, asked.seed)),
    );
    this.end(outcome.summary, hadFocus);
  }

  private wait(): void {
    this.status.textContent = "It is waiting for you to type a line.";
    // The student may have gone back to the editor meanwhile.
    if (this.container.contains(document.activeElement) || document.activeElement === document.body)
      this.transcript.field.focus();
  }

  private stop(): void {
    if (!this.session) return;
    if (this.isBusy) this.runner.stop();
    this.isBusy = false;
    const hadFocus = this.transcript.hasFocus;
    this.transcript.show([], false);
    this.end("You stopped it.", hadFocus);
  }

  private end(summary: string, hadFocus: boolean = false): void {
    const again = this.session?.code === undefined ? this.runFile : this.runCode;
    if (hadFocus || document.activeElement === this.stopper) again.focus({ preventScroll: true });
    [this.session, this.stopper.hidden, this.status.textContent] = [undefined, true, summary];
    this.output.scrollIntoView({ block: "nearest" });
  }

  private afterwards(call: Call, seed: number): HTMLElement {
    const step = button("Step through it", () =>
      this.workspace.emit("step", { part: "", check: "", own: { call, seed } }),
    );
    return tag(
      "div",
      "actions",
      step,
      tag("small", "", "This is what your code did. Only the checks say what is right."),
    );
  }
}
