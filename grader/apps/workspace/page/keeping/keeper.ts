import type { Sources } from "../../../../core/model/place.ts";
import type { Suite } from "../../../../core/model/suite.ts";
import type { Contents } from "../../contents.ts";
import { Workspace } from "../workspace.ts";
import { Store } from "./store.ts";
import {
  filesOf,
  lostBetween,
  NEWEST_VERSIONS,
  originOf,
  startersOf,
  surplus,
  type Version,
  workIn,
} from "./versions.ts";

const MOST_VERSIONS = 80;
/** Typing goes into one version for this long, or until one edit takes away this many characters. */
const DRAFT_MS = 120_000;
const LARGE_LOSS = 80;

/**
 * Keeps every edit. The newest version is the work. A tab writes only to versions that it began, so no tab can
 * overwrite another's, and a version is in memory too, so one that the browser refuses is still there to go back to.
 */
export class Keeper {
  readonly workspace: Workspace;
  /** Why the browser is not keeping the work. */
  trouble?: "full" | "refused";
  /** Those that are not in the store yet. */
  readonly unwritten = new Set<Version>();
  private readonly listeners: ((own?: Version) => void)[] = [];
  private readonly suite: Suite;
  /** The text that each file has in a real file, as far as is known. */
  private saved: Sources = {};
  /** The version that typing goes into. */
  private draft?: { id: string; since: number };
  /** The most that this tab has seen. */
  private progress = 0;
  /** While the keeper itself edits, it knows better what to record. */
  private isEditing = false;
  /** The newest that this tab made. */
  private own?: Version;
  /** It writes nothing while the work is being cleared. */
  isPaused = false;

  /** `versions` has the oldest first. */
  private constructor(
    contents: Contents,
    private readonly store: Pick<Store<Version>, "put" | "remove">,
    public versions: Version[],
  ) {
    this.suite = contents.suite;
    this.workspace = new Workspace(contents, workIn(this.current, this.suite));
    this.takeSaved();
    this.workspace.on("edited", ({ typed }) => this.isEditing || this.record(typed));
  }

  /** Its workspace begins with the work that was kept. */
  static async start(
    contents: Contents,
    store = new Store<Version>("versions", originOf(contents.suite)),
  ): Promise<Keeper> {
    const versions = await store.all().catch(() => undefined);
    const keeper = new Keeper(contents, store, versions?.sort(byOrder) ?? []);
    if (!versions) keeper.trouble = "refused";
    return keeper;
  }

  get current(): Version | undefined {
    return this.versions.at(-1);
  }

  /** The files with edits that are in no real file. */
  get unsaved(): string[] {
    return Object.keys(this.workspace.files).filter((name) => this.workspace.files[name] !== this.savedText(name));
  }

  savedText(name: string): string {
    return this.saved[name] ?? startersOf(this.suite)[name];
  }

  /** `own` is set when this tab has a new current version. */
  onChange(listener: (own?: Version) => void): void {
    this.listeners.push(listener);
  }

  /** What the editor had stays as a version. `areSaved`: the texts come from real files. */
  replace(files: Sources, note: string, { areSaved = false } = {}): void {
    if (areSaved) Object.assign(this.saved, files);
    this.edit(files);
    this.record(false, { note });
  }

  /** These texts are now in real files. */
  markSaved(files: Sources, more: Pick<Version, "note" | "handedIn">): void {
    Object.assign(this.saved, files);
    this.record(true, more);
    this.draft = undefined;
  }

  /** Keeps texts as a version without making them the work. */
  setAside(files: Sources, note: string): void {
    const { order } = this.current ?? this.record(false);
    this.keep({ ...this.versionOf({ ...this.workspace.files, ...files }), order: order - 0.5, note });
  }

  /** Takes a version from another tab, which becomes the work if it is the newest. */
  adopt(version: Version): void {
    const before = this.current;
    this.list(version);
    if (this.current !== version || (before?.id === version.id && before.order === version.order)) return;
    this.draft = undefined;
    const files = workIn(version, this.suite);
    if (Object.keys(files).some((name) => files[name] !== this.workspace.files[name])) this.edit(files);
    this.takeSaved();
    this.tell();
  }

  /** Notes how the checks stand with the work as it is. With more `progress` than before, no later typing goes into this version. */
  noteStanding(standing: string, progress: number = 0): void {
    const { current, own } = this;
    if (progress > this.progress) [this.draft, this.progress] = [undefined, progress];
    if (own && own === current && own.standing !== standing) this.keep((this.own = { ...own, standing }));
  }

  /** For when the last other tab has closed, which may not have been able to keep its edits. */
  takeOver(): void {
    if (this.current) this.keep(this.current);
  }

  private edit(files: Sources): void {
    this.isEditing = true;
    this.workspace.edit(files);
    this.isEditing = false;
  }

  private takeSaved(): void {
    const { current, workspace } = this;
    for (const [name, text] of Object.entries(workspace.files))
      if (!current?.unsaved.includes(name)) this.saved[name] = text;
  }

  private record(mayContinue: boolean, more: Partial<Version> = {}): Version {
    const { draft, current, workspace } = this;
    const isYoung = draft && Math.abs(Date.now() - draft.since) < DRAFT_MS;
    const continues = mayContinue && isYoung && lostBetween(workIn(current, this.suite), workspace.files) < LARGE_LOSS;
    const version = { ...this.versionOf(workspace.files), ...(continues && { id: draft.id }), ...more };
    if (current && lostBetween(current.files, version.files) + lostBetween(version.files, current.files) === 0) {
      version.standing = current.standing;
    }
    if (!continues) this.draft = mayContinue ? { id: version.id, since: version.at } : undefined;
    this.keep((this.own = version));
    this.tell(version);
    return version;
  }

  private versionOf(work: Sources): Version {
    const { current, suite } = this;
    const starters = startersOf(suite);
    // An older kit must pass on the files that only a newer one asks for.
    const all = Object.entries({ ...(current && filesOf(current, suite)), ...work });
    const files = Object.fromEntries(all.filter(([name, text]) => text !== starters[name]));
    const unsaved = Object.keys(files).filter((name) => files[name] !== this.saved[name]);
    const [id, at] = [crypto.getRandomValues(new Uint32Array(4)).join("-"), Date.now()];
    return { id, origin: originOf(suite), at, order: Math.max(at, (current?.order ?? 0) + 1), files, unsaved };
  }

  private list(version: Version): void {
    this.versions = [...this.versions.filter(({ id }) => id !== version.id), version].sort(byOrder);
  }

  private keep(version: Version): void {
    this.list(version);
    for (const other of this.unwritten) if (other.id === version.id) this.unwritten.delete(other);
    this.unwritten.add(version);
    void this.write();
  }

  private async write(): Promise<void> {
    if (this.isPaused) return;
    const writing = [...this.unwritten];
    try {
      await this.store.put(writing).catch(async (error) => {
        // Old versions make room, and stay in memory. A closed database opens again.
        if (isFull(error)) await this.store.remove(surplus(this.versions, NEWEST_VERSIONS));
        await this.store.put([...this.unwritten]);
      });
      for (const version of writing) this.unwritten.delete(version);
      this.trouble = undefined;
      this.thin();
    } catch (error) {
      this.trouble = isFull(error) ? "full" : "refused";
      // The next edit tries again, and has the best chance with little to write.
      for (const version of writing) if (version !== this.current) this.unwritten.delete(version);
    }
    this.tell();
  }

  private thin(): void {
    const gone = surplus(this.versions, MOST_VERSIONS);
    if (gone.length === 0) return;
    this.versions = this.versions.filter((version) => !gone.includes(version));
    // Those that stay are thinned at the next visit.
    this.store.remove(gone).catch(() => {});
  }

  private tell(own?: Version): void {
    for (const listener of this.listeners) listener(own);
  }
}

const byOrder = (a: Version, b: Version): number => a.order - b.order || a.id.localeCompare(b.id);
const isFull = (error: unknown): boolean => (error as Error | null)?.name === "QuotaExceededError";
