// The toolbar: where the work is kept, its versions, real files, and the file to hand in.
import { view } from "../../../../../reports/view/view.ts";
import type { Sources } from "../../../../core/model/place.ts";
import type { Result } from "../../../../core/model/result.ts";
import { list } from "../../../../core/text/words.ts";
import { element } from "../../../../hosts/browser/element.ts";
import { button, confirmed, menu } from "../frame/controls.ts";
import type { Frame } from "../frame/frame.ts";
import type { Notices } from "../frame/notices.ts";
import { CAN_FOLLOW, Following } from "./following.ts";
import { download, packed } from "./hand-in.ts";
import type { Keeper } from "./keeper.ts";
import { acceptFiles, openFiles } from "./opening.ts";
import { joinOtherTabs } from "./other-tabs.ts";
import { Store } from "./store.ts";
import { originOf } from "./versions.ts";
import { showVersions, standingOf } from "./versions-dialog.ts";

const TROUBLES = {
  full: "This browser's storage is full, so it cannot keep your work.",
  refused: "This browser cannot keep your work here.",
};

/** In characters. */
const LEAST_WIPE = 200;

/** Each part that passes counts, and so does having nothing left to fix. */
function progressOf(result: Result): number {
  const { parts, toFix } = view(result);
  return result.broken.length > 0 ? 0 : parts.filter(({ state }) => state === "passed").length + Number(!toFix);
}

export function keepingTools(keeper: Keeper, { toolbar, notices }: Frame): void {
  toolbar.append(...new Tools(keeper, notices).elements);
}

class Tools {
  readonly elements: HTMLElement[];
  private readonly status = element("p", { id: "kept" });
  private readonly stopFollowing = button("Stop following", () => this.following.stop());
  private readonly following: Following;
  private readonly tellCleared: () => void;

  constructor(
    private readonly keeper: Keeper,
    private readonly notices: Notices,
  ) {
    const { workspace, current } = keeper;
    this.following = new Following(keeper, notices, () => this.showStatus());
    this.tellCleared = joinOtherTabs(keeper, notices, () => this.startAfresh());
    const askForFiles = acceptFiles((files) => openFiles(files, keeper, notices));
    const follow = button("Follow a file from another editor…", () =>
      this.trying("opened", () => this.following.choose()),
    );
    const downloadOf = (name: string): HTMLElement =>
      button(`Download ${name}`, () => this.download({ [name]: workspace.files[name] }));
    const items = [
      button("Open…", askForFiles),
      button("Save", () => this.save(), { "aria-keyshortcuts": "Control+S Meta+S" }),
      ...Object.keys(workspace.files).map(downloadOf),
      ...(CAN_FOLLOW ? [follow, this.stopFollowing] : []),
      button("Clear my work from this browser…", () => this.clear()),
    ];
    this.elements = [
      this.status,
      menu("File", items),
      button("Versions", () => showVersions(keeper, notices)),
      button("Download to hand in", () => this.handIn(), { class: "primary" }),
    ];

    addEventListener("keydown", (event) => {
      if (event.key?.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) void this.save();
    });
    addEventListener("beforeunload", (event) => {
      if (!keeper.isPaused && keeper.unwritten.size > 0 && keeper.unsaved.length > 0) event.preventDefault();
    });
    keeper.onChange(() => this.showStatus());
    workspace.on("edited", ({ typed }) => typed && notices.clear("files"));
    workspace.on("edited", () => notices.clear("hand-in"));
    workspace.on(
      "checked",
      ({ result }) => workspace.isChecked && keeper.noteStanding(standingOf(result), progressOf(result)),
    );
    this.offerRescue();
    this.showStatus();
    if (CAN_FOLLOW) void this.following.start();
    if (current && current.origin.suite !== workspace.contents.suite.version) {
      notices.say("files", { text: "This is another version of the assignment. Your work has come with you." });
    }
  }

  /** One key can replace all that is selected. */
  private offerRescue(): void {
    const { keeper, notices } = this;
    const size = (): number => Object.values(keeper.workspace.files).join("").length;
    let before = size();
    keeper.workspace.on("edited", ({ typed }) => {
      const now = size();
      if (typed && before - now > LEAST_WIPE && now < before / 4) {
        const actions = { Versions: () => showVersions(keeper, notices) };
        notices.say("wiped", { text: "Most of your code has just gone. Undo or Versions brings it back.", actions });
      } else if (now - before > LEAST_WIPE) notices.clear("wiped");
      before = now;
    });
  }

  private showStatus(): void {
    const { trouble, unsaved, unwritten, current } = this.keeper;
    const followed = list([...this.following.links.values()].map(({ handle }) => handle.name));
    const kept = trouble
      ? "Not kept in this browser."
      : current
        ? "Kept in this browser."
        : "This browser keeps what you type.";
    const hasWork = Object.keys(current?.files ?? {}).length > 0;
    const filed =
      unsaved.length > 0
        ? "Edits in no file yet."
        : followed
          ? `Following ${followed}.`
          : hasWork
            ? "Saved in a file."
            : "";
    this.status.textContent = `${kept} ${filed}`.trim();
    this.status.className = trouble ? "trouble" : unsaved.length > 0 ? "unsaved" : "";
    this.status.ariaBusy = String(!trouble && unwritten.size > 0);
    this.stopFollowing.hidden = !followed;
    if (!trouble) return this.notices.clear("trouble");
    this.notices.say("trouble", {
      text: `${TROUBLES[trouble]} Save it to a file before you close this page.`,
      ...{ tone: "problem", stays: true, actions: { "Save to a file": () => this.save() } },
    });
  }

  /** Into the files that are followed. The rest goes where the student chooses, or else among the downloads. */
  private save(): Promise<void> {
    const { following, keeper } = this;
    const names = Object.keys(keeper.workspace.files);
    return this.trying("saved", async () => {
      for (const name of [...following.links.keys()]) await following.save(name);
      const rest = (following.links.size > 0 ? keeper.unsaved : names).filter((name) => !following.links.has(name));
      if (rest.length === 0) return;
      if (CAN_FOLLOW && rest.length === 1) await following.saveAs(rest[0]);
      else this.download(keeper.workspace.files);
    });
  }

  private async trying(done: "opened" | "saved", act: () => Promise<void>): Promise<void> {
    try {
      await act();
    } catch (error) {
      // The student closed the picker.
      if ((error as Error).name === "AbortError") return;
      const actions = { "Download your code": () => this.download(this.keeper.workspace.files) };
      this.notices.say("files", {
        text: `The file could not be ${done}. ${(error as Error).message}`,
        tone: "problem",
        actions,
      });
    }
  }

  private download(files: Sources): void {
    const file = packed(files, this.keeper.workspace.contents.suite.assignment);
    download(file);
    this.keeper.markSaved(files, { note: `Downloaded ${file.name}` });
    this.notices.say("files", { text: `${file.name} is among your downloads.` });
  }

  private handIn(): void {
    const { files, contents, checked, isChecked } = this.keeper.workspace;
    const file = packed(files, contents.suite.assignment);
    download(file);
    this.keeper.markSaved(files, { note: "Downloaded to hand in", handedIn: true });
    const shown = isChecked ? view(checked!.result) : undefined;
    const state = shown?.toFix
      ? `There is still something to fix: see Checks. ${shown.headline}`
      : (shown?.headline ?? "");
    this.notices.clear("files");
    this.notices.say("hand-in", {
      text: `${file.name} is among your downloads. It is not handed in until you upload it where your course says. If there are several copies, take the newest. ${state}`,
      ...(shown?.toFix && { tone: "problem" }),
    });
  }

  private async clear(): Promise<void> {
    const { unsaved, trouble, workspace } = this.keeper;
    const sentences = [
      "This removes your code for this assignment, and all its versions, from this browser. It cannot be undone.",
      unsaved.length > 0
        ? `Your edits to ${list(unsaved)} are in no file yet. To keep them, cancel and download them first.`
        : "Files that you saved or downloaded stay. On a shared computer, take them with you and delete them.",
    ];
    if (!(await confirmed("Clear your work from this browser?", sentences, "Clear it"))) return;
    this.keeper.isPaused = true;
    try {
      await Promise.all([
        new Store("versions", originOf(workspace.contents.suite)).clear(),
        this.following.store.clear(),
      ]);
    } catch {
      this.keeper.isPaused = false;
      // A browser that has refused everything has nothing to clear.
      const text = "The browser would not clear your work. Clear its site data in its settings.";
      if (trouble !== "refused") return this.notices.say("files", { text, tone: "problem" });
    }
    this.tellCleared();
    this.startAfresh();
  }

  /** Undo, the result and the other panes hold the work too. */
  private startAfresh(): void {
    this.keeper.isPaused = true;
    location.reload();
  }
}
