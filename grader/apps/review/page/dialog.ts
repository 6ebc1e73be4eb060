import type { Row } from "../../../core/model/overview.ts";
import { printable, sentence } from "../../../../reports/wording.ts";
import { byId } from "../../../hosts/browser/element.ts";
import { type Action, text } from "./actions.ts";
import { Conflict, post } from "./api.ts";
import { catchUp } from "./conflict.ts";
import { field, form, hasNoChoices, offerChoices, showFields } from "./fields.ts";
import type { Entry } from "./lists.ts";
import { isShown, NOT_SHOWN, shownPane } from "./pane.ts";
import type { PastDecision, Save, Saved } from "../protocol.ts";
import {
  chosenRows,
  isForOneMember,
  offerMembers,
  offerScopes,
  type Scopes,
  scopesFor,
  sharing,
  whom,
} from "./scopes.ts";
import { manualRevision } from "../../../core/model/manual-revision.ts";

export interface Page {
  everyone(): Row[];
  saved(answer: Saved, action: Action, rows: Row[]): void;
  /** Brings the page up to date after someone else saved first. */
  reload(): Promise<void>;
  /** A save has ended, and either the form has closed or it says why not. */
  ended(isClosed: boolean): void;
}

interface Asking {
  action: Action;
  entry: Entry;
  scopes: Scopes;
  history: PastDecision[];
  /** The TA has seen this work, though the pane may be loading it again, or under another id. */
  wasSeen: boolean;
  /** The warnings that are on the screen. They do not stop a second save. */
  warned?: string;
}

/** The form for one decision. It stays open until the server has stored the decision or the TA cancels. */
export class DecisionDialog {
  readonly #dialog = byId<HTMLDialogElement>("dialog");
  /** What was typed and then cancelled, so that a stray Escape loses nothing. */
  readonly #drafts = new Map<string, { why: string; comment: string }>();
  #asking!: Asking;
  /** The form opens at once, so that no key is lost, but its lists wait for the student's pane. */
  #ready = Promise.resolve();
  #isSaving = false;

  constructor(private readonly page: Page) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#isSaving) void this.#submit();
    });
    form.addEventListener("input", ({ target }) => {
      if (target === field("why") || target === field("comment")) {
        this.#drafts.set(this.#draftKey(), { why: field("why").value, comment: field("comment").value });
      } else if (this.#asking.warned) this.#say("");
    });
    form.addEventListener("change", ({ target }) => {
      if (target === field("edit")) this.#restoreDraft();
      if (target instanceof HTMLSelectElement) this.#showChoice();
      this.#retitle();
    });
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.target instanceof HTMLButtonElement)
        return;
      event.preventDefault();
      if (event.repeat) return;
      if (this.#asking.wasSeen || isShown(this.#asking.entry.row))
        void this.#ready.then(() => this.isOpen && form.requestSubmit());
      else byId("typed").textContent = NOT_SHOWN;
    });
    this.#dialog.addEventListener("cancel", (event) => this.#isSaving && event.preventDefault());
    byId("cancel").addEventListener("click", () => this.#isSaving || this.#dialog.close());
    addEventListener("beforeunload", (event) => this.isOpen && event.preventDefault());
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  get isSaving(): boolean {
    return this.#isSaving;
  }

  /** `number` picks the decision to undo or edit. */
  open(action: Action, entry: Entry, number?: string, wasSeen = false): void {
    const first = showFields(action, entry);
    const asking: Asking = (this.#asking = { action, entry, scopes: scopesFor(action, entry), history: [], wasSeen });
    this.#restoreDraft();
    this.#showChoice();
    this.#say("");
    this.#dialog.showModal();
    first.focus();
    this.#ready = this.#offerChoices(number).then(() => {
      if (asking !== this.#asking) return;
      if (action.name === "edit" && field("comment").value === "") this.#restoreDraft();
      if (hasNoChoices(action)) this.#say(action.whenEmpty!);
    });
  }

  async #offerChoices(number?: string): Promise<void> {
    const asking = this.#asking;
    const pane = await shownPane();
    if (!pane || asking !== this.#asking) return;
    asking.history = pane.history;
    offerChoices(asking.action, pane, this.page.everyone());
    if (number) field(asking.action.name).value = number;
    this.#showChoice();
  }

  /** Shows whom the form is for, and in full the decision that it would undo or edit. */
  #showChoice(): void {
    const { action, entry, scopes } = this.#asking;
    const past = this.#past();
    if (action.revises) scopes.rows.shared = sharing(past, scopes.rows.one[0], this.page.everyone());
    offerMembers(scopes, action, past, this.page.everyone());
    const comment = action.name === "undo" && past?.comment ? `\n“${past.comment}”` : "";
    byId("revised").textContent = past ? printable(sentence(past.summary) + comment) : "";
    offerScopes(scopes, entry.heading.kind);
    this.#retitle();
  }

  async #submit(): Promise<void> {
    const { action, scopes, warned } = this.#asking;
    let rows: Row[] = [];
    this.#say("");
    this.#setSaving(true);
    try {
      let decision: Save;
      ({ rows, decision } = this.#read());
      const warnings = (await post("warnings", decision)).join("\n");
      if (warnings && warnings !== warned) return this.#warn(warnings);
      const answer = await post("decision", decision);
      this.#drafts.delete(this.#draftKey());
      this.#dialog.close();
      this.page.saved(answer, action, decision.ruling.only ? rows.map((row) => ({ ...row, group: undefined })) : rows);
    } catch (error) {
      let { message } = error as Error;
      if (error instanceof Conflict) {
        await this.page.reload();
        this.#asking.wasSeen = true;
        message = await catchUp(scopes, rows, this.page.everyone());
        const chosen = this.#past()?.number;
        await this.#offerChoices();
        const isGone = this.#asking.history.some(({ number, stands }) => number === chosen && !stands);
        if (isGone) message = "Another TA has already taken that decision back. Cancel, or choose another.";
      }
      this.#say(`Not saved. ${message}`);
    } finally {
      this.#setSaving(false);
      this.page.ended(!this.isOpen);
    }
  }

  /** What the filled-in form asks for, and for whom. */
  #read(): { rows: Row[]; decision: Save } {
    const comment = field("comment").value.trim() || undefined;
    const [{ action }, filled] = [this.#asking, new FormData(form)];
    const only = isForOneMember(this.#asking.scopes) || undefined;
    const ruling = { why: field("why").value, comment, only, ...action.read(text(filled, action.name), filled) };
    let rows = this.#targets();
    if (rows.length === 0) throw new Error("Nobody is left for this decision to go to.");
    // Identify is a decision about the work, whichever side it is made from.
    const work = this.page.everyone().find(({ id, candidates }) => candidates && id === ruling.is);
    if (work) [ruling.is, rows] = [rows[0].id, [work]];
    const shared = this.#past()?.sharedWith ?? [];
    const students = rows.map((row) => ({
      student: row.id,
      revision: manualRevision(row, Object.keys(ruling.parts ?? {})) ?? row.revision,
      ...shared.find(({ student }) => student === row.id),
    }));
    return { rows, decision: { students, ruling } };
  }

  #targets(): Row[] {
    const rule = this.#asking.action.name === "waive" && field("waive").value;
    return chosenRows(this.#asking.scopes).filter(({ charged }) => !rule || charged.some((each) => each === rule));
  }

  /** The decision that is chosen to be undone or edited. */
  #past(): PastDecision | undefined {
    const { action, history } = this.#asking;
    return history.find(({ number }) => action.revises && String(number) === field(action.name).value);
  }

  #draftKey(): string {
    const { action, entry } = this.#asking;
    return JSON.stringify([action.name, entry.row.id, action.name === "edit" && this.#past()?.number]);
  }

  #restoreDraft(): void {
    const draft = this.#drafts.get(this.#draftKey());
    field("why").value = draft?.why ?? field("why").value;
    field("comment").value = draft?.comment ?? this.#past()?.comment ?? "";
  }

  #retitle(): void {
    const title = this.#past()?.isUndo ? "Reverse an undo" : this.#asking.action.title;
    byId("dialog-title").textContent = `${title}: ${whom(this.#targets(), isForOneMember(this.#asking.scopes))}`;
  }

  #warn(warnings: string): void {
    this.#say(`${warnings}\nNothing is saved yet. Save again if you mean it.`);
    this.#asking.warned = warnings;
    byId("refusal").className = "warning";
  }

  #say(message: string): void {
    this.#asking.warned = undefined;
    byId("typed").textContent = "";
    Object.assign(byId("refusal"), { textContent: message, className: "" });
    this.#dialog.scrollTop = 0;
  }

  #setSaving(isSaving: boolean): void {
    this.#isSaving = isSaving;
    byId("save").textContent = isSaving ? "Saving…" : "Save";
  }
}
