import { startComparing } from "./page-compare.ts";
import { pause, startWatching } from "./page-watch.ts";
import { byId } from "./dom.ts";

function showTab(): void {
  const shown = location.hash === "#compare" ? "compare" : "watch";
  for (const tab of ["watch", "compare"]) {
    byId(`${tab}-tab`).hidden = tab !== shown;
    byId(`to-${tab}`).setAttribute("aria-current", String(tab === shown));
  }
  if (shown !== "watch") pause();
}

addEventListener("hashchange", showTab);
showTab();
startComparing();
await startWatching();
