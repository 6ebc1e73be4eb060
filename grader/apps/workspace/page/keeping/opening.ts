import { list } from "../../../../core/text/words.ts";
import { element } from "../../../../hosts/browser/element.ts";
import { confirmed } from "../frame/controls.ts";
import type { Notices } from "../frame/notices.ts";
import type { Keeper } from "./keeper.ts";
import { type Opened, readFiles } from "./read-files.ts";

/** Puts real files in the editor. Gives those that it took, by the wanted name. */
export async function openFiles(files: File[], keeper: Keeper, notices: Notices): Promise<Map<string, Opened>> {
  const { workspace } = keeper;
  const { found, remarks } = await readFiles(files, workspace.contents.suite);
  const names = list([...found.values()].map(({ name }) => name));
  const atRisk = keeper.unsaved.filter((name) => found.has(name) && found.get(name)!.text !== workspace.files[name]);
  const warning = [`Your edits to ${list(atRisk)} here are in no file yet.`, staysInVersions(keeper)];
  if (atRisk.length > 0 && !(await confirmed(`Replace your code with ${names}?`, warning, "Replace"))) return new Map();

  const texts = Object.fromEntries([...found].map(([wanted, { text }]) => [wanted, text]));
  if (found.size > 0) keeper.replace(texts, `Opened ${names}`, { areSaved: true });
  const taken = [...found].map(([wanted, { name }]) => (name === wanted ? name : `${name} as ${wanted}`));
  const text = [found.size > 0 ? `Opened ${list(taken)}.` : [], remarks].flat().join(" ");
  notices.clear("files");
  notices.say("files", { text, tone: remarks.length > 0 ? "problem" : "news" });
  return found;
}

export function staysInVersions({ trouble }: Keeper): string {
  return `What you have now stays under Versions${trouble ? ", but only until you close this page" : ""}.`;
}

/** Takes files that are dropped anywhere on the page. Gives a function that asks for some. */
export function acceptFiles(take: (files: File[]) => void): () => void {
  const input = document.body.appendChild(element("input", { type: "file", multiple: "", hidden: "" }));
  input.addEventListener("change", () => {
    if (input.files!.length > 0) take([...input.files!]);
    // Or the same file could not be chosen again.
    input.value = "";
  });
  for (const name of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", name === "dragover");
      if (name === "drop") take([...event.dataTransfer.files]);
    });
  }
  return () => input.click();
}
