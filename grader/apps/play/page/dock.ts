// What the runtime adds to every game's page: messages, the visible checks, and a reload on save.
import { element } from "../../../hosts/browser/element.ts";
import type { Status } from "../status.ts";
import { Notices } from "./notices.ts";
import { Panel } from "./panel.ts";
import { watchForNotices } from "./watch.ts";

/** The page asks, and holds no stream open: a browser allows six connections, and students leave old tabs about. */
const POLL_MS = 300;

const notices = new Notices();
const panel = new Panel();

function mount(): void {
  // In a shadow tree, the game's styles and the dock's cannot reach each other.
  const dock = element("dozen-dock" as "div", { hidden: "" });
  const styles = element("link", { rel: "stylesheet", href: new URL("dock.css", import.meta.url).href });
  styles.addEventListener("load", () => (dock.hidden = false));
  dock.attachShadow({ mode: "open" }).append(styles, notices.element, panel.element);
  document.body.append(dock);
  // Whatever the dock covers can still be scrolled into view, and a game can read the variable to make room.
  const { style } = document.documentElement;
  style.paddingBottom = "var(--dock-height)";
  new ResizeObserver(() => style.setProperty("--dock-height", `${dock.offsetHeight}px`)).observe(dock);
}

async function followServer(): Promise<void> {
  try {
    const status: Status = await (await fetch(new URL("status", import.meta.url))).json();
    if (status.version !== new URL(import.meta.url).searchParams.get("version")) return location.reload();
    if (status.checks) panel.show(status.checks);
  } catch {
    panel.say("The game's server has stopped. Start it again to play your latest code.");
  }
  setTimeout(followServer, POLL_MS);
}

watchForNotices((notice) => notices.show(notice));
mount();
void followServer();
