// The form that puts a comment on a line, gives a reusable one, or changes one for everyone.
import type { Amendment } from "../../../../core/model/comment.ts";
import type { Ruling } from "../../../../core/model/decision.ts";
import type { Row } from "../../../../core/model/overview.ts";
import type { Place } from "../../../../core/model/place.ts";
import type { ManualPart } from "../../../../core/model/suite.ts";
import { count, printable } from "../../../../../reports/wording.ts";
import { byId, element } from "../../../../hosts/browser/element.ts";
import type { ReusableView, Updated } from "../../protocol.ts";
import { Conflict, post } from "../api.ts";
import { isShown, NOT_SHOWN, shownPane } from "../pane.ts";
import { dialog, field, form, say, showFieldset, typedDeduction } from "./form.ts";
import { markLine, moveLine, offerFiles, placeClicked, typedPlace } from "./line-picker.ts";
import { ReusableList } from "./reusable-list.ts";

export interface CommentedPage {
  current(): Row | undefined;
  /** The part that is being marked by hand, which a comment is then most likely about. */
  markedPart(): ManualPart | undefined;
  saved(answer: Updated, status: string): void;
  /** Brings the page up to date after someone else saved first. */
  reload(): Promise<void>;
  /** A save has ended. */
  ended(isClosed: boolean): void;
}

const LINE_MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };

export class CommentDialog {
  readonly #list = new ReusableList({ give: () => form.requestSubmit(), change: (one) => this.#startChange(one) });
  /** By student: what was typed and not saved, so that a stray Escape loses nothing. */
  readonly #drafts = new Map<string, string>();
  #student = "";
  /** Set while the form is for a reusable comment, and not for the student. */
  #changing?: ReusableView;
  /** The form opens at once, so that no key is lost, but its lists wait for the student's pane. */
  #ready = Promise.resolve();
  #isSaving = false;

  constructor(private readonly page: CommentedPage) {
    byId("pane").addEventListener("click", ({ target }) => {
      const place = byId("pane").ariaBusy === "false" && placeClicked(target as HTMLElement);
      if (place) this.open("words", place);
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#save(() => (this.#changing ? this.#amend(this.#typedChange(this.#changing)) : this.#give()));
    });
    form.addEventListener("input", ({ target }) => {
      if (target === field("line") || target === field("file")) markLine();
      if (target === field("points") && typedDeduction().points) field("keep").checked = true;
      if (target === field("keep") && !field("keep").checked) field("points").value = "";
      if (target !== field("words") || this.#changing) return;
      this.#drafts.set(this.#student, field("words").value);
      this.#list.filter(field("words").value);
      this.#showMode();
    });
    dialog.addEventListener("keydown", (event) => this.#press(event));
    dialog.addEventListener("cancel", (event) => this.#isSaving && event.preventDefault());
    dialog.addEventListener("close", () => dialog.open || markLine(false));
    byId("commenting-cancel").addEventListener("click", () => this.#isSaving || dialog.close());
    addEventListener("beforeunload", (event) => dialog.open && event.preventDefault());
  }

  get isSaving(): boolean {
    return this.#isSaving;
  }

  open(first: "line" | "words", place?: Place): void {
    const row = this.page.current();
    if (!row) return;
    [this.#student, this.#changing, this.#list.all] = [row.id, undefined, []];
    form.reset();
    const marked = this.page.markedPart();
    field("part").value = marked?.id ?? "";
    field("line").value = String(place?.line ?? "");
    field("words").value = this.#drafts.get(row.id) ?? "";
    this.#list.filter("");
    this.#showMode();
    say("");
    dialog.showModal();
    field(first).focus();
    field(first).select();
    this.#ready = this.#load(place ? (place.file ?? "") : (marked?.file ?? ""));
  }

  async #load(file?: string): Promise<void> {
    this.#list.all = (await shownPane())?.reusables ?? [];
    offerFiles(file);
    this.#list.filter(field("words").value);
    this.#showMode();
  }

  #press(event: KeyboardEvent): void {
    event.stopPropagation();
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (target === field("line")) {
      if (key in LINE_MOVES) moveLine(LINE_MOVES[key]);
      // A letter is the first of the comment, and lands there.
      else if (/^(Enter|\D)$/.test(key)) field("words").focus();
      if (key in LINE_MOVES || key === "Enter" || key === " ") event.preventDefault();
    } else if (target === field("words") && /^Arrow(Up|Down)$/.test(key) && !this.#changing) {
      const isAtEnd = field("words").selectionEnd === field("words").value.length;
      if (isAtEnd && this.#list.move(key === "ArrowUp" ? -1 : 1)) event.preventDefault();
      this.#showMode();
    } else if (key === "Enter" && !event.shiftKey && !(target instanceof HTMLButtonElement)) {
      event.preventDefault();
      if (event.repeat) return;
      if (isShown({ id: this.#student })) void this.#ready.then(() => dialog.open && form.requestSubmit());
      else say(NOT_SHOWN);
    }
  }

  #showMode(): void {
    const [changing, { chosen }] = [this.#changing, this.#list];
    const texts = changing
      ? [
          `Change comment ${changing.number}`,
          "Words",
          `A change is for everyone who has it: ${count(changing.holders, "student")}.`,
          "Change",
        ]
      : [
          `Comment: ${printable(this.page.current()?.name ?? "")}`,
          "Comment",
          "Write one, or type a reusable one's number. ↓ chooses from the list.",
          chosen ? `Give ${chosen.number}` : "Save",
        ];
    const ids = ["commenting-title", "words-label", "words-help", "commenting-save"];
    ids.forEach((id, at) => (byId(id).textContent = texts[at]));
    showFieldset("place", !changing);
    showFieldset("keeping", !!changing || !chosen);
    showFieldset("amending", !!changing);
    byId("keep").hidden = byId("reusables").hidden = !!changing;
  }

  async #save(act: () => Promise<void>): Promise<void> {
    if (this.#isSaving) return;
    this.#isSaving = true;
    say("");
    try {
      await act();
    } catch (error) {
      let { message } = error as Error;
      if (error instanceof Conflict) {
        await this.page.reload();
        await this.#load();
        this.#changing &&= this.#showChanges(this.#changing);
        const look = this.#changing ? "Read its changes below" : "Check that the line is still the one that you mean";
        message = `Another TA, or a new run of dozen grade, changed this first. ${look}, and save again.`;
      }
      say(`Not saved. ${message}`);
    } finally {
      this.#isSaving = false;
      this.page.ended(!dialog.open);
    }
  }

  async #give(): Promise<void> {
    const row = this.page.current();
    if (row?.id !== this.#student)
      throw new Error("This work is now under another name. Close this, and find it again.");
    const [{ chosen }, comment] = [this.#list, field("words").value.trim()];
    if (!chosen && /^\d*$/.test(comment)) throw new Error("Write a comment, or type the number of one in the list.");
    const kept = field("keep").checked && { keep: true, deduct: typedDeduction() };
    const ruling: Ruling = {
      why: "Feedback",
      at: typedPlace(),
      ...(chosen ? { use: chosen.id } : { comment, ...kept }),
    };
    const answer = await post("decision", { students: [{ student: row.id, revision: row.revision }], ruling });
    this.#drafts.delete(row.id);
    dialog.close();
    this.page.saved(answer, `Saved for ${printable(row.name)}: Comment.`);
  }

  #startChange(reusable: ReusableView): void {
    this.#changing = this.#showChanges(reusable);
    field("words").value = reusable.text;
    field("points").value = String(reusable.deduct?.points ?? "");
    field("part").value = reusable.deduct?.part ?? "";
    field("retired").checked = reusable.retired;
    this.#showMode();
    say(reusable.problem ?? "");
    field("words").focus();
  }

  /** Lists the comment's history as it is now. What is typed is still held against the version that the TA began with. */
  #showChanges(began: ReusableView): ReusableView {
    const { history } = this.#list.all.find(({ id }) => id === began.id) ?? began;
    const items = history.map(({ number, summary, stands }) => {
      const undo = element("button", { type: "button", "aria-label": `Undo change ${number}` }, "Undo");
      undo.addEventListener("click", () => void this.#save(() => this.#amend({ undo: number })));
      const words = element(stands ? "span" : "s", {}, printable(`${number}. ${summary}`));
      return element("li", {}, words, stands && number > 1 ? undo : "");
    });
    byId("amendments").replaceChildren(...items.reverse());
    return { ...began, history };
  }

  /** Only what the TA changed, so that it replaces nothing else. A damaged comment is given afresh. */
  #typedChange(was: ReusableView): Omit<Amendment, "why"> {
    const [text, deduct, retired] = [field("words").value.trim(), typedDeduction(), field("retired").checked];
    if (text === "") throw new Error("A reusable comment needs words.");
    const isSameCost = deduct.points === (was.deduct?.points ?? 0) && deduct.part === was.deduct?.part;
    return {
      text: text === was.text && !was.problem ? undefined : text,
      deduct: isSameCost && !was.problem ? undefined : deduct,
      retired: retired === was.retired ? undefined : retired,
    };
  }

  async #amend(change: Omit<Amendment, "why">): Promise<void> {
    const { id, number, history } = this.#changing!;
    const amendment = { why: field("reason").value, ...change };
    const answer = await post("amendment", { comment: id, entries: history.length, amendment });
    this.page.saved(answer, `Changed comment ${number}.`);
    await this.#load();
    this.#startChange(this.#list.all.find((each) => each.id === id) ?? this.#changing!);
    const moved = answer.moved.map(({ id, change }) => {
      const { name, leftOut } = answer.queue.rows.find((row) => row.id === id)!;
      return printable(`${name}: ${change}${leftOut ? " (not in the upload)" : ""}`);
    });
    say([`Saved. ${moved.length > 0 ? count(moved.length, "mark") : "No mark"} moved.`, ...moved].join("\n"), "news");
  }
}
