import { view } from "../../../../../reports/view/view.ts";
import type { Sources } from "../../../../core/model/place.ts";
import type { Result } from "../../../../core/model/result.ts";
import { count } from "../../../../core/text/words.ts";
import { element } from "../../../../hosts/browser/element.ts";
import { button, openDialog } from "../frame/controls.ts";
import type { Notices } from "../frame/notices.ts";
import type { Keeper } from "./keeper.ts";
import { staysInVersions } from "./opening.ts";
import { filesOf, startersOf, type Version, workIn } from "./versions.ts";

const STARTER = "The starter, as it came";
const NOTHING_KEPT =
  "Nothing is kept here yet. If you worked in another browser, or in another copy of this page, save your file there and open it here.";
const WHEN = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

export function showVersions(keeper: Keeper, notices: Notices): void {
  const { contents, files: now } = keeper.workspace;
  const { suite } = contents;
  const versions: (Version | undefined)[] = [...keeper.versions.toReversed(), undefined];
  const options = versions.map((version, index) => {
    const facts = version && [index === 0 ? "Now" : WHEN.format(version.at), version.standing, version.note];
    const label = facts?.filter(Boolean).join(" · ") ?? STARTER;
    return element("option", { title: label }, label);
  });
  const choice = element("select", { size: "12", "aria-label": "Version" }, ...options);
  const preview = element("div", { class: "preview", tabindex: "0", role: "region", "aria-label": "Its code" });
  const difference = element("p", { role: "status" });
  const goBack = button("Go back to this version", restore, { class: "primary" });

  function show(): void {
    const version = versions[choice.selectedIndex];
    const files = { ...startersOf(suite), ...(version && filesOf(version, suite)) };
    preview.replaceChildren(...listings(files, now));
    const marked = preview.querySelectorAll("mark");
    goBack.disabled = Object.keys(now).every((name) => files[name] === now[name]);
    const lacking =
      marked.length > 0
        ? `Marked: ${count(marked.length, "line")} that your code lacks now.`
        : "Your code still has every line of this version.";
    difference.textContent = goBack.disabled ? "This is the same as your code now." : lacking;
    preview.scrollTop = (marked[0]?.offsetTop ?? 0) - preview.clientHeight / 3;
  }
  function restore(): void {
    const version = versions[choice.selectedIndex];
    const note = `Went back to ${version ? WHEN.format(version.at) : "the starter"}`;
    keeper.replace(workIn(version, suite), note);
    dialog.close();
    notices.say("files", { text: `${note}. What you had before is under Versions.` });
  }

  const dialog = openDialog(
    "Versions",
    element("p", {}, keeper.current ? `Going back loses nothing. ${staysInVersions(keeper)}` : NOTHING_KEPT),
    element("div", { class: "choice" }, choice, preview),
    element(
      "div",
      { class: "actions" },
      difference,
      button("Close", () => dialog.close()),
      goBack,
    ),
  );
  dialog.classList.add("versions");
  choice.addEventListener("change", show);
  choice.selectedIndex = Math.min(1, versions.length - 1);
  show();
}

export function standingOf(result: Result): string {
  const { parts, broken } = view(result);
  const due = parts.filter(({ state }) => state !== "optional" && state !== "manual");
  if (broken.length > 0 || parts.length === 0) return "has an error";
  if (due.length === 0) return "";
  return `${due.filter(({ state }) => state === "passed").length} of ${due.length} passed`;
}

/** Each file, with the lines marked that the work no longer has. */
function listings(files: Sources, now: Sources): HTMLElement[] {
  return Object.entries(files).flatMap(([name, text]) => {
    const present = new Set((now[name] ?? "").split("\n"));
    const lines = text
      .split("\n")
      .map((line) => (present.has(line) || !line.trim() ? `${line}\n` : element("mark", {}, `${line}\n`)));
    const listing = element("pre");
    for (const line of lines) listing.append(line);
    return [element("h3", {}, name), listing];
  });
}
