import "./game.css";
import { printable } from "../../../../../reports/wording.ts";
import { element } from "../../../../hosts/browser/element.ts";
import { levelsIn } from "../../../play/levels.ts";
import { Notices } from "../../../play/page/notices.ts";
import type { Notice, StudentCode } from "../../../play/runtime/protocol.ts";
import { messageOf } from "../../../play/runtime/student-error.ts";
import { FIRST_PAGE, FOLDER, type Kept } from "../../game/protocol.ts";
import { lineLink } from "../feedback/failure.ts";
import { button } from "../frame/controls.ts";
import { Runner } from "../runner.ts";
import type { Workspace } from "../workspace.ts";
import { Played } from "./played.ts";

/** Longer than the checks wait, since a new game throws the last one away. */
const PAUSE_MS = 1200;
const MS_BETWEEN_PRINTS = 200;
const MOST_PRINTED = 20_000;

export function gamePane(workspace: Workspace, container: HTMLElement): void {
  new GamePane(workspace, container);
}

/** Plays the game on the code in the editor, while its tab is in front. */
class GamePane {
  private readonly runner: Runner;
  private readonly status = element("p", { role: "status" });
  private readonly stage = element("div", { class: "stage" });
  private readonly messages = element("div", { class: "messages" });
  private readonly printed = element("pre", { tabindex: "0", role: "group", "aria-label": "What your code printed" });
  private readonly prints = element(
    "details",
    { hidden: "" },
    element("summary", {}, "What your code printed"),
    this.printed,
  );
  private kept: Kept = { address: FOLDER + FIRST_PAGE, localStorage: {}, sessionStorage: {} };
  /** The last is the newest. An earlier one stays in sight until that can take its place. */
  private readonly played: Played[] = [];
  private latestAsk?: object;
  private unshownPrints = "";

  constructor(
    private readonly workspace: Workspace,
    private readonly container: HTMLElement,
  ) {
    this.runner = new Runner(workspace.contents.suite);
    const restart = button("Restart", () => this.follow("always"));
    const bar = element("div", { class: "actions" }, restart, ...this.levelChoice(), this.enlarger(), this.status);
    container.append(element("h2", { class: "visually-hidden" }, "Game"), bar, this.stage, this.messages, this.prints);

    let waiting: ReturnType<typeof setTimeout>;
    workspace.on("shown", (id) => id === "game" && this.follow("if changed"));
    workspace.on("edited", ({ typed }) => {
      clearTimeout(waiting);
      if (!container.hidden)
        waiting = setTimeout(() => this.follow(typed ? "if it compiles" : "if changed"), typed ? PAUSE_MS : 0);
    });
  }

  private async follow(when: "always" | "if changed" | "if it compiles"): Promise<void> {
    const ask = (this.latestAsk = {});
    if (this.played.length === 0) this.status.textContent = "Starting the game…";
    const code = await this.runner.ask("gameCode", this.workspace.files).catch(messageOf);
    if (ask !== this.latestAsk) return;
    const playing = this.played.at(-1)?.code;
    if (typeof code === "string") {
      this.status.textContent = `Your code could not be read (${code}).`;
    } else if (when !== "always" && JSON.stringify(code) === JSON.stringify(playing)) {
      this.status.textContent = "";
    } else if (when === "if it compiles" && playing && code.leftOut.length > playing.leftOut.length) {
      this.status.textContent =
        "This is your earlier code, as some of the new does not compile. Restart plays the new.";
    } else {
      this.status.textContent = playing && when !== "always" ? "Restarted on your new code." : "";
      this.play(code);
    }
  }

  private play(code: StudentCode): void {
    const notices = new Notices((text) => this.withLinks(printable(text), code.files));
    const isNewest = (): boolean => this.played.at(-1) === played;
    const played: Played = new Played(this.workspace.contents, code, {
      onShown: () => {
        const earlier = this.played.splice(0, this.played.indexOf(played));
        if (earlier.some(({ frame }) => frame === document.activeElement)) played.frame.focus();
        for (const each of earlier) each.close();
        this.messages.replaceChildren(notices.element);
        [this.printed.textContent, this.unshownPrints, this.prints.hidden] = ["", "", true];
      },
      onNotice: (notice) => isNewest() && (notice.kind === "printed" ? this.print(notice) : notices.show(notice)),
      onKeep: (kept, load) => {
        if (!isNewest()) return;
        this.kept = kept;
        if (load) this.play(code);
      },
    });
    this.played.push(played);
    void played.open(this.stage, this.kept);
  }

  /** However much is printed, only its end is shown, and only a few times a second. */
  private print({ text }: Notice): void {
    const show = (): void => {
      if (this.unshownPrints === "") return;
      this.printed.textContent = (this.printed.textContent + printable(this.unshownPrints)).slice(-MOST_PRINTED);
      [this.unshownPrints, this.prints.hidden] = ["", false];
      this.printed.scrollTop = this.printed.scrollHeight;
    };
    if (this.unshownPrints === "") setTimeout(show, MS_BETWEEN_PRINTS);
    this.unshownPrints = (this.unshownPrints + text).slice(-MOST_PRINTED);
  }

  /** A game may wrap a message in its own words, so the places in it are found by how they read. */
  private withLinks(text: string, files: string[]): (Node | string)[] {
    return text.split(/(?=\bline \d+ of )/).flatMap((piece) => {
      const [opening, line] = /^line (\d+) of /.exec(piece) ?? [];
      const file = opening && files.find((each) => piece.startsWith(opening + each));
      if (!file) return piece;
      const link = lineLink(opening + file, { file, line: Number(line) }, this.workspace);
      link.addEventListener("click", async () => {
        if (!document.fullscreenElement) return;
        await document.exitFullscreen();
        link.click();
      });
      return [link, piece.slice(opening.length + file.length)];
    });
  }

  /** Most games link to their own levels. */
  private levelChoice(): HTMLElement[] {
    const html = this.workspace.contents.game!.texts[FIRST_PAGE];
    const levels = levelsIn(html);
    if (levels.length === 0 || /[?&]level=|<select[^>]*\blevel/i.test(html)) return [];
    const choice = element("select", {}, new Option("default", ""), ...levels.map((level) => new Option(level)));
    choice.addEventListener("change", () => {
      this.kept.address = FOLDER + FIRST_PAGE + (choice.value && `?${new URLSearchParams({ level: choice.value })}`);
      void this.follow("always");
    });
    return [element("label", {}, "Level ", choice)];
  }

  private enlarger(): HTMLElement {
    const { container } = this;
    const toggle = button("Full screen", () =>
      document.fullscreenElement ? document.exitFullscreen() : container.requestFullscreen(),
    );
    toggle.hidden = !document.fullscreenEnabled;
    container.addEventListener("fullscreenchange", () => {
      toggle.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
    });
    return toggle;
  }
}
