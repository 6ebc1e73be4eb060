// A result's view as elements. Its sentences are those of `npm test`.
import { closingOf } from "../../../../../reports/view/closing.ts";
import {
  type CheckView,
  countsAgainst,
  isWholeFile,
  type PartView,
  simplestFailure,
} from "../../../../../reports/view/part.ts";
import { type BrokenView, type ResultView, ruleHeading, type RuleView } from "../../../../../reports/view/view.ts";
import type { PartResult, Result } from "../../../../core/model/result.ts";
import { list } from "../../../../core/text/words.ts";
import { missingNames } from "../../../kit/missing-names.ts";
import type { Workspace } from "../workspace.ts";
import { failureContent, lineLink, placeElement, prose } from "./failure.ts";
import { action, type Content, keyed, tag } from "./patch.ts";

/** Each state has a shape of its own, so that none is told by colour alone. */
const SHAPES = {
  passed: "✓",
  failed: "✕",
  missing: "✕",
  blocked: "…",
  "not-started": "",
  optional: "–",
  manual: "✎",
  unchecked: "?",
  advice: "i",
  "to-tidy": "!",
};

export class Report {
  /** `isOpen` says whether the details with this key are open. */
  constructor(
    private readonly workspace: Workspace,
    private readonly result: Result,
    private readonly shown: ResultView,
    private readonly isOpen: (key: string) => boolean,
  ) {}

  content(): Content[] {
    const { shown, result } = this;
    const isDone = shown.parts.length > 0 && shown.broken.length === 0 && shown.next === undefined;
    const { ending, clear, notes } = closingOf(result, shown);
    return [
      shown.problem && tag("p", "notice", shown.problem),
      result.doubts?.map(({ message }) => tag("p", "notice", message)),
      shown.broken.map((piece) => this.broken(piece)),
      this.stubs(),
      isDone &&
        keyed(
          "closing",
          tag(
            "div",
            `closing ${clear ? "clear" : ""}`,
            [ending, ...notes].map((text) => tag("p", "", text)),
          ),
        ),
      shown.parts.map((part, index) =>
        part.state === "manual" ? this.manual(part) : this.part(part, result.parts[index]),
      ),
      shown.rules.length > 0 && [keyed("style", tag("h3", "", "Style")), shown.rules.map((rule) => this.rule(rule))],
    ];
  }

  private broken(piece: BrokenView): HTMLElement {
    const notes = piece.notes.map((note) => tag("p", "", prose(note)));
    return tag(
      "div",
      "case broken",
      tag("p", "summary", prose(piece.message)),
      placeElement(piece, this.workspace),
      notes,
    );
  }

  /** What is merely broken would be declared twice. */
  private stubs(): Content {
    const { suite, stubs } = this.workspace.contents;
    if (this.shown.broken.length > 0) return [];
    return missingNames(suite, this.result).map(([file, missing]) => {
      const names = missing.filter((name) => stubs[name]);
      const add = action(names.length > 1 ? "Add the stubs" : "Add the stub", () =>
        this.workspace.emit("addStubs", { file, names }),
      );
      return names.length > 0 && tag("div", "notice", tag("p", "", `${file} lacks ${list(names)}.`), add);
    });
  }

  private manual({ id, state, label, notes }: PartView): HTMLElement {
    const { workspace } = this;
    const { file } = this.result.manual!.find((part) => part.id === id)!;
    const links = [
      file && lineLink(`Go to ${file}`, { file, line: 1 }, workspace),
      workspace.contents.handout && action("Find it in the handout", () => workspace.emit("read", id), "link"),
    ];
    return this.details(
      `part ${id}`,
      "part optional",
      [shape(state), tag("code", "", id), " ", tag("span", "label", label)],
      notes.map((note) => tag("p", "", prose(note))),
      tag("div", "actions", links),
    );
  }

  private part(part: PartView, found: PartResult): HTMLElement {
    const { id, state, label, notes, hints, diagnosis, nextStep, checks } = part;
    const { workspace } = this;
    const first = simplestFailure(part) ?? checks.find(({ verdict, failure }) => verdict === "unchecked" && failure);
    const line = found.line ?? (isWholeFile(found) ? 1 : undefined);
    const links = [
      line !== undefined && lineLink("Go to the code", { file: found.file, line }, workspace),
      workspace.contents.handout && action("Find it in the handout", () => workspace.emit("read", id), "link"),
    ];
    const rows = checks.map((check) => this.check(check, found, check === first));
    return this.details(
      `part ${id}`,
      `part ${state}`,
      [shape(state), tag("code", "", id), " ", tag("span", "label", label)],
      notes.map((note) => tag("p", "", prose(note))),
      diagnosis && tag("p", "notice", prose(diagnosis)),
      hints.map((hint) => tag("div", "notice", tag("p", "", prose(hint.message)), placeElement(hint, workspace))),
      first && keyed("first", this.failingCase(first, found)),
      nextStep && tag("p", "next", nextStep, part.isWorthTrying && " The Console tab runs it for you to type into."),
      tag("div", "actions", links),
      // A stub fails everything, so its cases wait until they are asked for.
      state === "not-started"
        ? rows.length > 0 && this.details(`checks ${id}`, "checks", tag("span", "quiet", "What is checked"), rows)
        : state !== "missing" && tag("div", "checks", rows),
    );
  }

  private check(check: CheckView, part: PartResult, isShownAbove: boolean): HTMLElement {
    const { title, bonus, label, verdict, failure, note } = check;
    const state =
      verdict === "passed" || verdict === "unchecked" ? verdict : countsAgainst(check) ? "failed" : "optional";
    const key = `check ${part.id} ${check.id}`;
    const row = [shape(state), tag("span", "title", title, bonus && " (bonus)"), " ", tag("span", "label", label)];
    if (isShownAbove || !(failure ?? note)) return keyed(`${key} row`, tag("div", `row ${state}`, row));
    return this.details(key, state, row, this.failingCase(check, part));
  }

  private failingCase(check: CheckView, { id, checks, tests }: PartResult): HTMLElement {
    const { workspace } = this;
    // In a kit, each of a student's own tests stands as a check.
    const { failure } = checks.find((own) => own.id === check.id) ?? tests?.[Number(check.id.split("-")[1])] ?? {};
    const ask = (name: "step" | "change") => () =>
      workspace.emit(name, { part: id, check: check.id, failure: failure! });
    const actions = check.failure && [
      action("Step through it", ask("step"), "primary"),
      !failure?.test && action("Change the case", ask("change")),
    ];
    return tag(
      "div",
      "case",
      tag("p", check.verdict !== "unchecked" && countsAgainst(check) ? "heading" : "", check.heading),
      check.note && tag("p", "", check.note),
      check.failure && [failureContent(check.failure, workspace), tag("div", "actions", actions)],
    );
  }

  private rule(rule: RuleView): HTMLElement {
    const findings = rule.findings.map((each) =>
      tag("li", "", lineLink(each.opening, each, this.workspace), ": ", prose(each.message)),
    );
    const mark = shape(rule.advice ? "advice" : "to-tidy");
    const summary = [mark, tag("span", "title", ruleHeading(rule)), " ", tag("span", "label", String(findings.length))];
    return this.details(
      `rule ${rule.rule}`,
      `part ${rule.advice ? "optional" : "to-tidy"}`,
      summary,
      tag("ul", "", findings),
    );
  }

  private details(key: string, className: string, summary: Content, ...content: Content[]): HTMLElement {
    const made = keyed(key, tag("details", className, tag("summary", "row", summary), tag("div", "inside", content)));
    made.toggleAttribute("open", this.isOpen(key));
    return made;
  }
}

function shape(state: keyof typeof SHAPES): HTMLElement {
  const made = tag("span", "shape", SHAPES[state]);
  made.ariaHidden = "true";
  return made;
}
