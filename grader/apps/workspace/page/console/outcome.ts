// What a run came to. It never says what is right: nothing here knows the answer to a case that was changed.
import { draw, isTable, usesLegend } from "../../../../../reports/view/board.ts";
import { failureView } from "../../../../../reports/view/failure.ts";
import { textPanel } from "../../../../../reports/view/panel.ts";
import { quoteLine } from "../../../../../reports/view/place.ts";
import { list, printable } from "../../../../../reports/wording.ts";
import { blankResult } from "../../../../core/marking/ungraded.ts";
import { Disk } from "../../../../core/model/disk.ts";
import type { Crash, Execution } from "../../../../core/model/execution.ts";
import type { Result } from "../../../../core/model/result.ts";
import type { Call } from "../../../../core/model/suite.ts";
import type { Notation } from "../../../../core/ports.ts";
import { revive } from "../../../../core/values/revive.ts";
import type { Value } from "../../../../core/values/value.ts";
import { element } from "../../../../hosts/browser/element.ts";
import { languageOf } from "../../../../languages/languages.ts";
import type { TriedOut, TryOut } from "../../worker/try-out.ts";
import { boardsElement, panelsElement } from "../../../drawing/drawing.ts";
import { lineLink, placeElement, prose } from "../feedback/failure.ts";
import { type Content, tag } from "../feedback/patch.ts";
import { button } from "../frame/controls.ts";
import type { Workspace } from "../workspace.ts";

const LONGEST_VALUE = 4000;
/** A longer one is shown apart from its sentence. */
const LONGEST_IN_A_SENTENCE = 60;
const MOST_BROKEN = 5;
const MOST_FILES = 20;

export class Outcome {
  /** It holds the files that were run, for quoting their lines. */
  private readonly result: Result;

  constructor(
    private readonly workspace: Workspace,
    private readonly asked: TryOut,
    private readonly tried: TriedOut,
  ) {
    const { suite } = workspace.contents;
    const named = Object.entries({ ...suite.brief.providedFiles, ...asked.sources }).map(([name, text]) => ({
      name,
      text,
    }));
    const file = named.find(({ name }) => name === suite.brief.file);
    this.result = { ...blankResult(suite), file, otherFiles: named.filter((each) => each !== file) };
  }

  private get notation(): Notation {
    return languageOf(this.workspace.contents.suite.brief.file).notation;
  }

  /** One sentence. */
  get summary(): string {
    const { refusal, execution, waits, call } = this.tried;
    if (!execution) return printable(refusal!);
    const { crash, exit, returned = null, dialogue = [] } = execution;
    if (waits) return "It printed more than the console can keep, so it was stopped. Look for a loop that never ends.";
    if (crash) return this.crashed(crash, execution).summary;
    if (call!.program)
      return `It ${exit ? "ended" : "finished normally,"} with exit status ${exit}${dialogue.length > 0 ? "" : ", and printed nothing"}.`;
    const value = revive(returned);
    const shown = this.notation.show(value, LONGEST_VALUE);
    if (value === this.notation.nothing) return `The last line gave nothing (${shown}).`;
    return `The last line gave ${this.isShownApart(value) ? this.notation.kindOf(value) : shown}.`;
  }

  /** `keep` puts a file that was written among those of the next run. */
  details(keep: (path: string, text: string) => void): Content[] {
    const { execution, call, broken, waits } = this.tried;
    const leftOut = broken.slice(0, MOST_BROKEN).map((each) => {
      const link = lineLink(quoteLine(each, this.result).opening, each, this.workspace);
      return tag("p", "", link, execution ? " was left out. " : ": ", prose(printable(each.message)));
    });
    if (!execution || waits) return leftOut;
    const { crash, returned = null, printedCut, lacks } = execution;
    const value = revive(returned);
    return [
      crash && this.crashed(crash, execution).details,
      crash && lacks.length > 0 && tag("p", "", `It asked for ${list(lacks)}, which it cannot have here.`),
      printedCut && tag("p", "", "It printed more than the console can keep."),
      !crash && this.isShownApart(value) && this.values([{ label: "the value", value }]),
      this.changes(call!, execution.after),
      this.written(execution, keep),
      leftOut,
    ];
  }

  private crashed(crash: Crash, { dialogue }: Execution): { summary: string; details: Content[] } {
    const failure = { function: "", given: {}, mismatch: crash, printed: "", printedCut: false };
    const { summary, place, calledFrom, notes } = failureView(failure, this.result, "It");
    const ranOut = dialogue?.some(({ kind }) => kind === "no-input");
    const wantedMore =
      ranOut && (crash.kind === "never-settled" || (crash.kind === "threw" && /^EOFError/.test(crash.error)));
    const own = {
      "out-of-steps": "It ran for a very long time, so it was stopped.",
      "too-deep": "Its calls inside calls went too deep, so it was stopped.",
    }[crash.kind as string];
    return {
      summary: wantedMore ? "The input ended while it waited for more." : (own ?? summary),
      details: [
        place && placeElement(place, this.workspace),
        calledFrom.map((caller) => placeElement(caller, this.workspace, "Called from ")),
        !wantedMore && notes.map((note) => tag("p", "", prose(note))),
      ],
    };
  }

  private changes({ given }: Call, after: Value[] = []): Content[] {
    return Object.entries(given).map(([name, stored], index) => {
      if (after[index] === undefined) return undefined;
      const [before, now] = [stored, after[index]].map(revive);
      if (JSON.stringify(stored) === JSON.stringify(after[index])) {
        return this.isBoard(before) && this.values([{ label: `${name}, unchanged`, value: before }]);
      }
      return this.values([
        { label: `${name} before`, value: before },
        { label: `${name} after`, value: now, against: before },
      ]);
    });
  }

  private isBoard(value: unknown): value is unknown[][] {
    return isTable(value) || usesLegend(value, this.result.legend, this.notation);
  }

  private isShownApart(value: unknown): boolean {
    return this.isBoard(value) || this.notation.show(value, LONGEST_VALUE).length > LONGEST_IN_A_SENTENCE;
  }

  private values(shown: { label: string; value: unknown; against?: unknown }[]): Content {
    const { legend } = this.result;
    if (shown.every(({ value }) => this.isBoard(value))) {
      const boards = shown.map(({ label, value, against }) => ({
        label,
        grid: value as never,
        against: against as never,
      }));
      return boardsElement(draw(boards, legend, this.notation), legend);
    }
    return shown.map(({ label, value }) =>
      tag("figure", "", tag("figcaption", "", label), tag("pre", "", this.notation.show(value, LONGEST_VALUE))),
    );
  }

  private written({ files }: Execution, keep: (path: string, text: string) => void): Content[] {
    if (!files) return [];
    const { brief, limits } = this.workspace.contents.suite;
    const before = new Disk({ ...brief.providedFiles, ...this.asked.files }, limits).texts();
    const changed = Object.entries(files).filter(([path, text]) => before[path] !== text);
    const removed = Object.keys(before).filter((path) => !Object.hasOwn(files, path));
    return [
      changed.slice(0, MOST_FILES).map(([path, text]) => {
        const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
        const save = element("a", { href, download: path.split("/").at(-1)! }, "Save a copy");
        const actions = tag(
          "div",
          "actions",
          button("Keep it for the next run", () => keep(path, text)),
          save,
        );
        return [panelsElement([textPanel(`It wrote ${path}`, text)]), actions];
      }),
      changed.length > MOST_FILES && tag("p", "", `It wrote ${changed.length - MOST_FILES} more files.`),
      removed.length > 0 && tag("p", "", printable(`It removed ${list(removed)}.`)),
    ];
  }
}
