import type { Row } from "../../grader/model/overview.ts";
import { list, printable } from "../wording.ts";
import type { Action } from "./actions.ts";
import { Conflict, save } from "./api.ts";
import { byId } from "./dom.ts";
import { field, form, offerScopes, showFields, whom } from "./fields.ts";
import type { Entry } from "./lists.ts";
import type { Saved } from "./protocol.ts";

type Target = Pick<Row, "id" | "name" | "revision">;

export interface Outcomes {
  saved(answer: Saved, action: Action, rows: Target[]): void;
  /** Brings the page up to date after someone else saved first, and gives the class as it now is. */
  outdated(): Promise<{ everyone: Row[]; entry?: Entry }>;
}

interface Asking {
  action: Action;
  /** Names the action and the student. */
  draftKey: string;
  heading: string;
  /** The students that it can go to, as they were when the TA last saw them. */
  scopes: Target[][];
}

/** The form for one decision. It stays open until the server has stored the decision or the TA cancels. */
export class DecisionDialog {
  readonly #dialog = byId<HTMLDialogElement>("dialog");
  /** What was typed and then cancelled, so that a stray Escape loses nothing. */
  readonly #drafts = new Map<string, { why: string; comment: string }>();
  #asking?: Asking;
  #isSaving = false;

  constructor(private readonly outcomes: Outcomes) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#isSaving) void this.#submit(this.#asking!);
    });
    form.addEventListener("input", () => {
      this.#drafts.set(this.#asking!.draftKey, { why: field("why").value, comment: field("comment").value });
    });
    form.addEventListener("change", () => this.#retitle());
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.target instanceof HTMLButtonElement)
        return;
      event.preventDefault();
      if (!event.repeat) form.requestSubmit();
    });
    this.#dialog.addEventListener("cancel", (event) => this.#isSaving && event.preventDefault());
    byId("cancel").addEventListener("click", () => this.#isSaving || this.#dialog.close());
    addEventListener("beforeunload", (event) => this.isOpen && event.preventDefault());
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  open(action: Action, entry: Entry, everyone: Row[]): void {
    const first = showFields(action, entry, everyone);
    this.#asking = {
      action,
      draftKey: `${action.name} ${entry.row.id}`,
      heading: entry.heading.title,
      scopes: offerScopes(action, entry),
    };
    for (const [name, value] of Object.entries(this.#drafts.get(this.#asking.draftKey) ?? {}))
      field(name).value = value;
    this.#retitle();
    byId("refusal").textContent = "";
    this.#dialog.showModal();
    first.focus();
  }

  async #submit(asking: Asking): Promise<void> {
    const { action, draftKey } = asking;
    const rows = this.#targets();
    this.#setSaving(true);
    try {
      const comment = field("comment").value.trim() || undefined;
      const ruling = { ...action.read(new FormData(form)), why: field("why").value, comment };
      const answer = await save({ students: rows.map(({ id, revision }) => ({ student: id, revision })), ruling });
      this.#drafts.delete(draftKey);
      this.#dialog.close();
      this.outcomes.saved(answer, action, rows);
    } catch (error) {
      const message = error instanceof Conflict ? await this.#catchUp(asking, rows) : (error as Error).message;
      byId("refusal").textContent = `Not saved. ${message}`;
      this.#dialog.scrollTop = 0;
    } finally {
      this.#setSaving(false);
    }
  }

  /** Readies the form to be saved again after someone else saved first, and says what happened. */
  async #catchUp(asking: Asking, refused: Target[]): Promise<string> {
    const { everyone, entry } = await this.outcomes.outdated();
    const latest = (old: Target): Target => everyone.find(({ id }) => id === old.id) ?? old;
    // Whoever the other TA dealt with is now done, and so drops out of a decision for the group.
    const isGroup = refused.length > 1 && entry?.heading.kind === "group" && entry.heading.title === asking.heading;
    asking.scopes = isGroup ? offerScopes(asking.action, entry) : asking.scopes.map((rows) => rows.map(latest));
    this.#retitle();
    const changed = refused.filter((old) => latest(old).revision !== old.revision).map(({ name }) => printable(name));
    return (
      `Another TA, or a new run of dozen grade, changed ${list(changed) || "this work"} first. ` +
      "The page now shows that, and what you typed is kept. Save again to add your decision, or cancel."
    );
  }

  #targets(): Target[] {
    return this.#asking!.scopes[Number(new FormData(form).get("scope"))];
  }

  #retitle(): void {
    byId("dialog-title").textContent = `${this.#asking!.action.title}: ${whom(this.#targets())}`;
  }

  #setSaving(isSaving: boolean): void {
    this.#isSaving = isSaving;
    byId("save").textContent = isSaving ? "Saving…" : "Save";
    if (isSaving) byId("refusal").textContent = "";
  }
}
