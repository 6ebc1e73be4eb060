// Real files that stay linked to the editor, in a browser that has the File System Access API.
import { baseOf } from "../../../../core/choose-file.ts";
import { list } from "../../../../core/text/words.ts";
import type { Notices } from "../frame/notices.ts";
import type { Keeper } from "./keeper.ts";
import { openFiles } from "./opening.ts";
import { readText } from "./read-files.ts";
import { Store } from "./store.ts";
import { type Stored, type Origin, originOf } from "./versions.ts";

declare global {
  function showOpenFilePicker(options: { multiple: boolean }): Promise<FileSystemFileHandle[]>;
  function showSaveFilePicker(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
  interface FileSystemFileHandle {
    queryPermission(): Promise<PermissionState>;
    requestPermission(): Promise<PermissionState>;
  }
}

/** A frame, as in an LMS's preview, has the pickers but may not use them. */
export const CAN_FOLLOW = "showOpenFilePicker" in self && self === top;
const POLL_MS = 700;
/** An editor may empty or remove a file for a moment as it saves. */
const PATIENCE = 3;

interface Link extends Stored {
  wanted: string;
  handle: FileSystemFileHandle;
  /** The file's text when it and the editor last agreed, or when the student last chose between them. */
  base: string;
}

/** A change to the file comes into the editor by itself. The file is written only when the student saves. */
export class Following {
  /** By the wanted name. */
  readonly links = new Map<string, Link>();
  readonly store: Store<Link>;
  private readonly origin: Origin;
  /** The file's text, for each that has changed on both sides. */
  private readonly conflicts = new Map<string, string>();
  private readonly misses = new Map<string, number>();
  /** A look must not see a save half done. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly keeper: Keeper,
    private readonly notices: Notices,
    private readonly onChange: () => void,
  ) {
    this.origin = originOf(keeper.workspace.contents.suite);
    this.store = new Store("links", this.origin);
  }

  /** Takes up the links of the last visit, and begins to watch. */
  async start(): Promise<void> {
    const kept = await this.store.all().catch(() => []);
    const links = kept.filter(({ wanted }) => Object.hasOwn(this.keeper.workspace.files, wanted));
    const resume = async (ask: "queryPermission" | "requestPermission"): Promise<void> => {
      for (const link of links) if ((await link.handle[ask]()) === "granted") this.links.set(link.wanted, link);
      this.onChange();
      const names = list(links.flatMap(({ wanted, handle }) => (this.links.has(wanted) ? [] : handle.name)));
      if (!names) return this.notices.clear("following");
      this.notices.say("following", {
        text: `Last time, this page followed ${names}. The browser needs your permission to read it again.`,
        actions: { "Follow it again": () => resume("requestPermission"), "Stop following": () => this.stop() },
      });
    };
    const watch = async (): Promise<void> => {
      for (const wanted of document.hidden ? [] : this.links.keys()) await this.inTurn(() => this.look(wanted));
      setTimeout(watch, POLL_MS);
    };
    void watch();
    await resume("queryPermission");
  }

  async choose(): Promise<void> {
    const handles = await showOpenFilePicker({ multiple: true });
    const files = await Promise.all(handles.map((handle) => handle.getFile()));
    for (const [wanted, { name, source, text }] of await openFiles(files, this.keeper, this.notices)) {
      if (source.name === name) this.link(wanted, handles[files.indexOf(source)], text);
    }
  }

  async saveAs(wanted: string): Promise<void> {
    const handle = await showSaveFilePicker({ suggestedName: baseOf(wanted) });
    await this.inTurn(() => this.write(wanted, handle));
  }

  /** It never writes over a change that the student has not seen. */
  save(wanted: string): Promise<void> {
    return this.inTurn(async () => {
      await this.look(wanted);
      const link = this.links.get(wanted);
      if (!link || this.conflicts.has(wanted)) return;
      const unread = this.misses.get(wanted) ? await link.handle.getFile().catch(() => undefined) : undefined;
      if (unread?.size) throw new Error(`${unread.name} now holds something that this page cannot show.`);
      await this.write(wanted, link.handle);
    });
  }

  stop(): void {
    for (const wanted of this.links.keys()) this.settle(wanted);
    this.links.clear();
    this.notices.clear("following");
    this.store.clear().catch(() => {});
    this.onChange();
  }

  private inTurn(act: () => Promise<void>): Promise<void> {
    const acting = this.turn.then(act);
    this.turn = acting.catch(() => {});
    return acting;
  }

  private async write(wanted: string, handle: FileSystemFileHandle): Promise<void> {
    const text = this.keeper.workspace.files[wanted];
    const stream = await handle.createWritable();
    await stream.write(text);
    await stream.close();
    this.keeper.markSaved({ [wanted]: text }, { note: `Saved as ${handle.name}` });
    this.link(wanted, handle, text);
  }

  private async look(wanted: string): Promise<void> {
    const { keeper } = this;
    const link = this.links.get(wanted);
    if (!link) return;
    const { handle, base } = link;
    const read = await handle
      .getFile()
      .then((file) => readText(file, keeper.workspace.contents.suite))
      .catch(() => ({ problem: `${handle.name} cannot be read. It may have been moved or deleted.` }));
    if (this.links.get(wanted) !== link) return;
    const misses = "problem" in read ? (this.misses.get(wanted) ?? 0) + 1 : 0;
    this.misses.set(wanted, misses);
    if ("problem" in read) {
      const text = `${read.problem} Your code here is as it was.`;
      if (misses === PATIENCE)
        this.notices.say(`unread ${wanted}`, {
          text,
          tone: "problem",
          actions: { "Stop following": () => this.stop() },
        });
      return;
    }
    this.notices.clear(`unread ${wanted}`);
    const [{ text }, here] = [read, keeper.workspace.files[wanted]];
    if (text === base) return this.settle(wanted);
    // Another tab may have saved it.
    if (text !== here && text === keeper.savedText(wanted) && here !== base) this.link(wanted, handle, text);
    else if (text === here || here === base) this.take(link, text);
    else if (this.conflicts.get(wanted) !== text) this.askWhich(link, text);
  }

  private take({ wanted, handle }: Link, text: string): void {
    this.keeper.replace({ [wanted]: text }, `${handle.name} changed in another editor`, { areSaved: true });
    this.link(wanted, handle, text);
  }

  private askWhich(link: Link, text: string): void {
    const { wanted, handle } = link;
    this.conflicts.set(wanted, text);
    this.keeper.setAside({ [wanted]: text }, `${handle.name} as another editor saved it`);
    const newest = (): string => this.conflicts.get(wanted)!;
    this.notices.say(`conflict ${wanted}`, {
      text: `${handle.name} has changed both here and in another editor. Which do you want? Both stay under Versions.`,
      ...{ tone: "problem", stays: true },
      actions: {
        "Use the file's": () => this.take(link, newest()),
        "Keep mine": () => this.link(wanted, handle, newest()),
      },
    });
  }

  private link(wanted: string, handle: FileSystemFileHandle, base: string): void {
    const { origin } = this;
    const link = { id: `${origin.work} ${origin.title} ${wanted}`, origin, wanted, handle, base };
    this.links.set(wanted, link);
    this.settle(wanted);
    // Then it lasts only for this visit. The keeper says that the browser keeps nothing.
    this.store.put([link]).catch(() => {});
    this.onChange();
  }

  private settle(wanted: string): void {
    this.conflicts.delete(wanted);
    for (const subject of ["conflict", "unread"]) this.notices.clear(`${subject} ${wanted}`);
  }
}
