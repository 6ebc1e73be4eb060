// Tabs that are open on one assignment show the same work, so that none hands in an old text.
import type { Notices } from "../frame/notices.ts";
import type { Keeper } from "./keeper.ts";
import { isSameAssignment, type Origin, originOf, type Version } from "./versions.ts";

interface Message {
  kind: "opened" | "here" | "closed" | "cleared";
  tab: number;
  origin: Origin;
  version?: Version;
}

const TWO_TABS =
  "This assignment is open in another tab too. What you type in one appears in the other, so you can close either.";

/** Gives a function that tells the others that the work was cleared. */
export function joinOtherTabs(keeper: Keeper, notices: Notices, onCleared: () => void): () => void {
  const origin = originOf(keeper.workspace.contents.suite);
  const channel = new BroadcastChannel(`dozen ${origin.work}`);
  const [tab, others] = [Math.random(), new Set<number>()];
  const send = (kind: Message["kind"], version?: Version): void => channel.postMessage({ kind, tab, origin, version });

  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (!isSameAssignment(data.origin, origin)) return;
    if (data.kind === "cleared") return onCleared();
    if (data.version) keeper.adopt(data.version);
    if (data.kind === "opened") send("here", keeper.current);
    if (data.kind === "closed") others.delete(data.tab);
    else if (!others.has(data.tab)) {
      others.add(data.tab);
      notices.say("tabs", { text: TWO_TABS });
    }
    if (others.size > 0) return;
    notices.clear("tabs");
    keeper.takeOver();
  };
  keeper.onChange((own) => own && send("here", own));
  addEventListener("pagehide", () => send("closed"));
  addEventListener("pageshow", ({ persisted }) => persisted && send("opened", keeper.current));
  send("opened", keeper.current);
  return () => send("cleared");
}
