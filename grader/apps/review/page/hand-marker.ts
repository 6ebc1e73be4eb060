// Marking one part with one key for each student. Marks are saved behind the TA's back, in the order of the keys.
import type { Ruling } from "../../../core/model/decision.ts";
import type { Row } from "../../../core/model/overview.ts";
import type { ManualPart } from "../../../core/model/suite.ts";
import { printable } from "../../../../reports/wording.ts";
import { byId, element } from "../../../hosts/browser/element.ts";
import type { Pane, Saved } from "../protocol.ts";
import { Conflict, post } from "./api.ts";
import { type Entry, manualOf, type Position } from "./lists.ts";

/** A key that comes sooner after a student appears was meant for the last one. */
const GLANCE_MS = 180;

export interface Choice {
  key: string;
  level?: string;
  points: number;
}

interface Mark extends Choice {
  row: Row;
  part: string;
  /** The part's revision, as the TA saw it. */
  revision: string;
  /** Its number in the student's history, once it is stored. */
  entry?: number;
  isTakenBack?: boolean;
}

interface Page {
  saved(answer: Saved): void;
  reload(): Promise<void>;
}

/** A digit for each level, the best first, and 0 for no points. */
export function choicesOf({ levels, points }: ManualPart): Choice[] {
  const named = levels.map(({ name, points }, at) => ({ key: String(at + 1), level: name, points }));
  const zero = named.filter((choice) => choice.points === 0).length === 1 && named.find(({ points }) => points === 0);
  return [...(named.length > 0 ? named : [{ key: "1", points }]), { ...zero, key: "0", points: 0 }];
}

export class HandMarker {
  /** The part that is on the screen, and from when the TA can have seen it. */
  #seen: { row: Row; part: string; revision?: string; from: number } | undefined;
  /** Oldest first. */
  #given: Mark[] = [];
  readonly #unsaved = new Set<Mark>();
  /** What this page's own saves have made of each revision, so that they do not refuse one another. */
  readonly #revised = new Map<string, string>();
  #saving = Promise.resolve();
  #waiting = 0;
  #failures: { id: string; part: string; message: string }[] = [];

  constructor(private readonly page: Page) {
    addEventListener("beforeunload", (event) => this.#waiting > 0 && event.preventDefault());
  }

  get waiting(): number {
    return this.#waiting;
  }

  async displayed({ heading, under: part }: Entry, { row }: Pane): Promise<void> {
    const [last, revision] = [this.#seen, manualOf(row, part)?.revision];
    const isSame = revision && last?.revision && this.#latest(last.revision) === this.#latest(revision);
    const from = isSame ? last.from : performance.now() + GLANCE_MS;
    this.#seen = heading.isByHand ? { row, part, revision, from } : undefined;
    while (this.#seen && performance.now() < from)
      await new Promise((resolve) => setTimeout(resolve, from - performance.now()));
  }

  /** The rows, with the marks that are on their way. */
  withUnsaved(rows: Row[]): Row[] {
    const marks = [...this.#unsaved].filter(({ isTakenBack }) => !isTakenBack);
    return rows.map((row) => {
      const own = marks.filter((mark) => mark.row.id === row.id);
      const manual = row.manual?.map((part) => {
        const mark = own.findLast((each) => each.part === part.id);
        return mark ? { ...part, earned: mark.points, level: mark.level, isDue: false } : part;
      });
      return own.length > 0 ? { ...row, manual } : row;
    });
  }

  /** Gives the mark, unless the key was pressed before the TA could have seen this student's work. */
  mark({ row, under: part }: Entry, choice: Choice, pressed: number): boolean {
    const seen = this.#seen;
    if (seen?.row.id !== row.id || seen.part !== part || !seen.revision || pressed < seen.from) return false;
    const mark: Mark = { ...choice, row, part, revision: seen.revision };
    const given = mark.level === undefined ? { parts: { [part]: mark.points } } : { levels: { [part]: mark.level } };
    this.#given.push(mark);
    this.#unsaved.add(mark);
    this.#enqueue(mark, () => ({ why: "Marked by hand", ...given }));
    return true;
  }

  /** Takes back the last mark that a key gave, and says whose it was. */
  takeBack(): Position | undefined {
    const mark = this.#given.pop();
    if (!mark) return undefined;
    mark.isTakenBack = true;
    this.#enqueue(mark, () => (mark.entry ? { why: "Made by mistake", undo: mark.entry } : undefined));
    return { id: mark.row.id, under: mark.part };
  }

  /** After a decision of another kind, which Undo then means. */
  forget(): void {
    this.#given = [];
    if (this.#waiting === 0) this.#revised.clear();
  }

  #latest(revision: string): string {
    // In the order in which they were made.
    for (const [from, to] of this.#revised) if (from === revision) revision = to;
    return revision;
  }

  #enqueue(mark: Mark, rulingOf: () => Ruling | undefined): void {
    this.#waiting++;
    this.#saving = this.#saving.then(async () => {
      const ruling = rulingOf();
      const answer = ruling && (await this.#save(mark, ruling));
      this.#unsaved.delete(mark);
      this.#waiting--;
      if (answer) this.page.saved(answer);
      else await this.page.reload();
    });
  }

  async #save(mark: Mark, ruling: Ruling): Promise<Saved | undefined> {
    const { row, part } = mark;
    const revision = this.#latest(mark.revision);
    this.#failures = this.#failures.filter((each) => each.id !== row.id || each.part !== part);
    try {
      const answer = await post("decision", { students: [{ student: row.id, revision }], ruling });
      const now = answer.queue.rows.find(({ id }) => id === row.id);
      this.#revised.set(revision, (now && manualOf(now, part)?.revision) ?? revision);
      [mark.entry] = answer.entries;
      return answer;
    } catch (error) {
      const what = ruling.undo ? "Not taken back" : "Not saved";
      const changed = "Another TA marked it first, or the work or the rubric has changed. Look at it again.";
      const why = error instanceof Conflict ? changed : (error as Error).message;
      const message = `${what}: ${mark.level ?? mark.points} for ${part} of ${printable(row.name)}. ${why}`;
      this.#failures.push({ id: row.id, part, message });
      this.#given = this.#given.filter((each) => each !== mark);
    } finally {
      this.#showFailures();
    }
  }

  /** They stay until the part is marked again or the TA dismisses them, since the TA has moved on. */
  #showFailures(): void {
    const dismiss = element("button", { type: "button" }, "Dismiss");
    dismiss.onclick = () => ((this.#failures = []), this.#showFailures());
    const lines = this.#failures.map(({ message }) => message).join("\n");
    byId("unsaved").replaceChildren(...(lines ? [`${lines} `, dismiss] : []));
  }
}
