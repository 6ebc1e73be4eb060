// The difference between two versions of a student's work.
import type { Row } from "../../../core/model/overview.ts";
import { printable } from "../../../../reports/wording.ts";
import { byId, element } from "../../../hosts/browser/element.ts";
import { fetchComparison } from "./api.ts";

const dialog = byId<HTMLDialogElement>("versions");
const [from, to] = ["version-from", "version-to"].map((id) => byId<HTMLSelectElement>(id));
const differences = byId("differences");
let student = "";
let asked = 0;

export function compareVersions({ id, name }: Row): void {
  student = id;
  byId("versions-title").textContent = `What changed: ${printable(name)}`;
  for (const part of [from, to, differences]) part.replaceChildren();
  dialog.showModal();
  from.focus();
  void compare();
}

async function compare(): Promise<void> {
  const turn = ++asked;
  differences.ariaBusy = "true";
  const answer = await fetchComparison(student, from.value, to.value).catch((error: Error) => error);
  if (turn !== asked) return;
  differences.ariaBusy = "false";
  if (answer instanceof Error) return differences.replaceChildren(element("p", { role: "alert" }, answer.message));
  for (const select of [from, to]) {
    select.replaceChildren(...answer.choices.map(({ key, label }) => new Option(label, key)));
  }
  [from.value, to.value] = [answer.from, answer.to];
  differences.innerHTML = answer.html;
}

dialog.addEventListener("change", () => void compare());
dialog.addEventListener("keydown", (event) => {
  event.stopPropagation();
  if (event.ctrlKey || event.metaKey || event.altKey || !["d", "u", "v"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "v") dialog.close();
  else differences.scrollBy(0, (event.key === "d" ? 0.8 : -0.8) * differences.clientHeight);
});
byId("versions-close").addEventListener("click", () => dialog.close());
