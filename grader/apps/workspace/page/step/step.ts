// The Step tab: a failing case, traced on a worker of its own so that the checks never wait for it.
import { failureView } from "../../../../../reports/view/failure.ts";
import { notationOf } from "../../../../../reports/view/notation.ts";
import { printable } from "../../../../../reports/wording.ts";
import type { Sources } from "../../../../core/model/place.ts";
import type { TracedCase, TraceRequest } from "../../../../core/model/trace.ts";
import { element } from "../../../../hosts/browser/element.ts";
import { Stepper } from "../../../stepper/stepper.ts";
import { failureContent } from "../feedback/failure.ts";
import { tag } from "../feedback/patch.ts";
import { button } from "../frame/controls.ts";
import { Runner, WorkerLost } from "../runner.ts";
import type { Workspace } from "../workspace.ts";
import "../../../stepper/stepper.css";
import "./step.css";

const INVITATION =
  "When a check fails, choose Step through it under Checks. You can then watch that case run, a line at a time.";

export function stepPane(workspace: Workspace, container: HTMLElement): void {
  const { suite } = workspace.contents;
  const runner = new Runner(suite);
  const notation = notationOf(suite);
  const heading = element("h2", { tabindex: "-1" }, "Step through a case");
  const status = element("div", { role: "status" });
  const body = element("div", {}, element("p", { class: "quiet" }, INVITATION));
  container.append(heading, status, body);
  let asked: { chosen: TraceRequest; files: Sources; isRunning: boolean } | undefined;
  let stepper: Stepper | undefined;
  let isInFront = false;

  const isStale = (): boolean => Object.entries(workspace.files).some(([name, text]) => asked?.files[name] !== text);

  /** The steps' lines are those of the code as it was, so once that has changed none is marked. */
  function markLine(): void {
    workspace.emit("reached", undefined);
    stepper?.showPlace();
  }

  function offerAgain(why: string): void {
    const again = button("Run it again", () => run(asked!.chosen), { class: "primary" });
    // A screen reader would read a new notice out at every key.
    if (!status.textContent.startsWith(why)) status.replaceChildren(element("p", { class: "notice" }, why, " ", again));
  }

  function noteEdits(): void {
    if (!stepper) return;
    if (isStale()) offerAgain("Your code has changed. These steps are of the code as it was.");
    else status.replaceChildren();
    markLine();
  }

  async function run(chosen: TraceRequest): Promise<void> {
    if (asked?.isRunning) runner.stop();
    const mine = (asked = { chosen, files: workspace.files, isRunning: true as boolean });
    const title = suite.parts.find(({ id }) => id === chosen.part)?.checks.find(({ id }) => id === chosen.check)?.title;
    heading.textContent = printable(title ? `${chosen.part}: ${title}` : chosen.part || "Your run from the console");
    heading.focus();
    status.replaceChildren(element("p", { class: "quiet" }, "Running the case..."));
    body.replaceChildren();
    stepper = undefined;
    markLine();
    const traced = await runner.ask("trace", { ...chosen, files: mine.files }).catch((error: Error) => error);
    mine.isRunning = false;
    if (asked !== mine) return;
    if (!(traced instanceof Error)) return show(traced, mine.files);
    const why = traced instanceof WorkerLost ? `The run was given up, because ${traced.message}.` : traced.message;
    offerAgain(printable(`This case cannot be stepped through now. ${why}`));
  }

  function show(traced: TracedCase, files: Sources): void {
    const { [suite.brief.file]: text, ...others } = files;
    const otherFiles = Object.entries(others).map(([name, text]) => ({ name, text }));
    const shown = { ...suite, file: { name: suite.brief.file, text }, otherFiles };
    const view = traced.failure && failureView(traced.failure, shown);
    const failure = view && { summary: view.summary, shown: tag("div", "", failureContent(view, workspace)) };
    stepper = new Stepper({
      ...{ traced, notation, failure, legend: suite.legend },
      onPlace: (place) => isInFront && !isStale() && workspace.emit("reached", place),
    });
    body.replaceChildren(stepper.element);
    noteEdits();
    if (document.activeElement === heading) stepper.focus();
  }

  workspace.on("step", (chosen) => {
    workspace.emit("show", "step");
    void run(chosen);
  });
  workspace.on("edited", noteEdits);
  workspace.on("shown", (id) => {
    isInFront = id === "step";
    if (stepper) markLine();
  });
}
