// The page's layout: a toolbar and notices, over the handout, the editor and a pane of tabs.
import { element } from "../../../../hosts/browser/element.ts";
import { languageOf } from "../../../../languages/languages.ts";
import type { Contents } from "../../contents.ts";
import type { Workspace } from "../workspace.ts";
import { button } from "./controls.ts";
import { divider } from "./divider.ts";
import { handoutPane } from "./handout.ts";
import { Notices } from "./notices.ts";
import { Tabs } from "./tabs.ts";

export interface Pane {
  id: string;
  title: string;
  /** By default, it does. */
  applies?(contents: Contents): boolean;
  start(workspace: Workspace, container: HTMLElement): void;
}

const HANDOUT: Pane = { id: "handout", title: "Handout", applies: ({ handout }) => !!handout, start: handoutPane };
/** In a narrower window the handout is one of the tabs. */
const ROOM_FOR_THREE = matchMedia("(min-width: 70em)");

export class Frame {
  readonly toolbar = element("div", { class: "toolbar" });
  readonly editor = element("section", { id: "editor", "aria-label": "Your code" });
  private readonly grid = element("main", { tabindex: "-1" });
  readonly notices = new Notices(this.grid);
  private readonly skips = element("nav", { class: "skips", "aria-label": "Skip" });

  constructor({ suite }: Contents) {
    const language = element("span", { class: "quiet" }, languageOf(suite.brief.file).title);
    const bar = element("div", { class: "bar" }, element("h1", {}, suite.title, " ", language), this.toolbar);
    document.body.append(element("header", {}, this.skips, bar, this.notices.element), this.grid);
  }

  /** The first pane is in front. */
  show(workspace: Workspace, offered: Pane[]): void {
    const { grid } = this;
    const panes = [HANDOUT, ...offered].filter(({ applies }) => applies?.(workspace.contents) ?? true);
    const panels = new Map<string, HTMLElement>();
    const tabs = new Tabs("Beside your code", (id) => {
      arrange();
      workspace.emit("shown", id);
    });
    const [handoutTab] = panes.map(({ id, title }) => {
      const attributes = { id: `pane-${id}`, class: "pane", role: "tabpanel", tabindex: "0", "aria-label": title };
      panels.set(id, element("section", attributes));
      return tabs.add(id, panels.get(id)!, title);
    });
    const handout = panels.get(HANDOUT.id);
    let wantsColumn = true;
    const hasColumn = (): boolean => !!handout && wantsColumn && ROOM_FOR_THREE.matches;
    const toggle = button("", () => ((wantsColumn = !wantsColumn), arrange()));

    function arrange(): void {
      const inColumn = hasColumn();
      if (inColumn && tabs.selected === HANDOUT.id) return tabs.select(offered[0].id);
      for (const [id, panel] of panels) panel.hidden = id !== tabs.selected && !(inColumn && panel === handout);
      grid.classList.toggle("three", inColumn);
      toggle.hidden = !handout || !ROOM_FOR_THREE.matches;
      toggle.textContent = inColumn ? "Hide handout" : "Show handout";
      if (!handout) return;
      handoutTab.hidden = inColumn;
      handout.setAttribute("role", inColumn ? "region" : "tabpanel");
      // The order of Tab is the order on the screen.
      const neighbour = inColumn ? grid.firstElementChild! : tabs.element.nextElementSibling!;
      if (neighbour !== handout) neighbour.before(handout);
    }

    grid.append(
      divider({ label: "Width of the handout", name: "handout-width", grid, from: "left", share: 28 }),
      this.editor,
      divider({ label: "Width of the checks", name: "side-width", grid, from: "right", share: 33 }),
      divider({ label: "Height of the checks", name: "side-height", grid, from: "bottom", share: 50 }),
      tabs.element,
      ...panels.values(),
    );
    this.toolbar.before(toggle);
    this.skips.append(
      button("Skip to your code", () => this.editor.querySelector<HTMLElement>("[role=textbox]")!.focus()),
      button("Skip to the checks", () => (tabs.select(offered[0].id), panels.get(offered[0].id)!.focus())),
    );
    ROOM_FOR_THREE.addEventListener("change", arrange);
    workspace.on("show", (id) => (id === HANDOUT.id && hasColumn()) || tabs.select(id));
    for (const { id, start } of panes) start(workspace, panels.get(id)!);
    tabs.select(offered[0].id);
  }
}
