// The script of the frame that holds a game's page. The frame has no origin, and can only send messages.
import type { WorkerListener } from "../../../../core/ports.ts";
import type * as DozenGame from "../../../play/page/game.ts";
import { buttonGrid } from "../../../play/page/grid.ts";
import { watchForNotices } from "../../../play/page/watch.ts";
import { connectOn, type Platform } from "../../../play/runtime/connection.ts";
import type { Notice } from "../../../play/runtime/protocol.ts";
import { showValue } from "../../../play/runtime/show-value.ts";
import { isStub } from "../../../play/runtime/stubs.ts";
import { messageOf, StudentError } from "../../../play/runtime/student-error.ts";
import { moduleLoader, pathOf } from "../modules.ts";
import { FIRST_PAGE, type FromFrame, type Kept, type PackedGame, type ToFrame } from "../protocol.ts";
import { GameFiles } from "./files.ts";
import { Whereabouts } from "./whereabouts.ts";

const tell = (message: FromFrame): void => parent.postMessage(message, "*");
const notify = (notice: Notice): void => tell({ kind: "notice", notice });
const listeners: WorkerListener<never>[] = [];

const platform: Platform = {
  notify,
  sharesNoMemory: true,
  host: {
    spawn(_, listener) {
      const worker = listeners.push(listener) - 1;
      return {
        send: (message) => tell({ kind: "to-worker", worker, message: message as never }),
        stop: async () => tell({ kind: "stop", worker }),
      };
    },
  },
};

const dozenGame: typeof DozenGame = {
  ...{ StudentError, showValue, isStub, buttonGrid },
  connect: (url, options = {}) => connectOn(platform, url.href, options),
  showProblem: (problem) => notify({ kind: "problem", text: messageOf(problem) }),
};

async function open(game: PackedGame, kept: Kept): Promise<void> {
  const named = pathOf(kept.address, "");
  const path = [named, `${named}/index.html`].find((each) => each in game.texts) ?? FIRST_PAGE;
  const files = new GameFiles(game, path);
  const whereabouts = new Whereabouts(kept, (kept, load) => tell({ kind: "keep", kept, load }));
  const page = new DOMParser().parseFromString(game.texts[path], "text/html");
  const scripts = [...page.querySelectorAll("script[src]")];
  for (const script of scripts) script.remove();
  files.mend(page.documentElement);
  document.documentElement.replaceWith(page.documentElement);
  document.documentElement.style.setProperty("--dock-height", "0px");
  files.serve();
  tell({ kind: "shown" });

  const modules = Object.entries(game.modules).map(([name, code]) => [name, Whereabouts.redirect(code)]);
  const given = { "dozen/game": () => dozenGame };
  const load = moduleLoader({ modules: Object.fromEntries(modules), given, globals: whereabouts.globals });
  for (const script of scripts) {
    const file = pathOf(script.getAttribute("src")!, path);
    if (script.getAttribute("type") !== "module" && file in game.texts) (0, eval)(game.texts[file]);
    else void load(`/${encodeURI(file)}`);
  }
  // By the next task, each module has run as far as it can without waiting.
  await new Promise((resolve) => setTimeout(resolve));
  document.dispatchEvent(new Event("DOMContentLoaded", { bubbles: true }));
  dispatchEvent(new Event("load"));
}

/** The game starts again while the student types, and must not take the keyboard from them. */
const { focus } = HTMLElement.prototype;
HTMLElement.prototype.focus = function (options) {
  if (document.hasFocus()) focus.call(this, options);
};

watchForNotices(notify);
addEventListener("message", ({ source, data }: MessageEvent<ToFrame>) => {
  if (source !== parent) return;
  if (data.kind === "open") void open(data.game, data.kept);
  else if (data.kind === "death") listeners[data.worker].onDeath(data.death);
  else listeners[data.worker].onMessage(data.message as never);
});
