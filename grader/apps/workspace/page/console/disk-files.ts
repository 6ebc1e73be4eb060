import type { Brief } from "../../../../core/model/suite.ts";
import { DISK_KB } from "../../../../core/model/default-limits.ts";
import { textOf } from "../../../../core/text/read-source.ts";
import { list } from "../../../../core/text/words.ts";
import { element } from "../../../../hosts/browser/element.ts";
import { languageOf } from "../../../../languages/languages.ts";
import { button } from "../frame/controls.ts";

interface Row {
  name: HTMLInputElement;
  text: HTMLTextAreaElement;
  /** A field turns every line end into one kind, so until it is changed the text is taken from here. */
  original: string;
}

/** The files that a run finds on its disk besides the provided ones, each ready to edit. */
export class DiskFiles {
  readonly element: HTMLElement;
  private readonly rows = new Map<HTMLElement, Row>();
  private readonly shown = element("div");
  private readonly problem = element("p", { role: "alert" });
  private readonly add = button("Add a file", () => this.put("", "").name.focus());

  constructor(
    { file, providedFiles = {} }: Brief,
    private readonly diskKB: number = DISK_KB,
  ) {
    const picker = element("input", { type: "file", multiple: "", hidden: "" });
    picker.addEventListener("change", () => {
      for (const chosen of picker.files!) void this.open(chosen);
      picker.value = "";
    });
    const data = Object.keys(providedFiles).filter((name) => !languageOf(file).traits.code.test(name));
    const copies = data.map((name) => button(`Change ${name}`, () => this.put(name, providedFiles[name]).text.focus()));
    const provided = data.length > 0 ? `Your code can always open ${list(data)}.` : "";
    const fromComputer = button("Add one from this computer", () => picker.click());
    this.element = element(
      "fieldset",
      {},
      element("legend", {}, "Files that your code can open"),
      element("p", { class: "quiet" }, provided),
      this.shown,
      element("div", { class: "actions" }, this.add, fromComputer, ...copies, picker),
      this.problem,
    );
  }

  get files(): Record<string, string> {
    const textOfRow = ({ text, original }: Row): string =>
      text.value === original.replace(/\r\n?/g, "\n") ? original : text.value;
    const named = [...this.rows.values()].filter(({ name }) => name.value.trim() !== "");
    return Object.fromEntries(named.map((row) => [row.name.value.trim(), textOfRow(row)]));
  }

  set files(files: Record<string, string>) {
    this.rows.clear();
    this.shown.replaceChildren();
    for (const [name, text] of Object.entries(files)) this.put(name, text);
  }

  /** In the place of any file of that name. */
  put(path: string, original: string): Row {
    const row = [...this.rows.values()].find(({ name }) => path !== "" && name.value.trim() === path) ?? this.newRow();
    [row.name.value, row.text.value, row.original] = [path, original, original];
    return row;
  }

  private newRow(): Row {
    const name = element("input", { "aria-label": "File name", placeholder: "data.txt", spellcheck: "false" });
    const text = element("textarea", {
      "aria-label": "What the file holds",
      rows: "4",
      wrap: "off",
      spellcheck: "false",
    });
    const remove = button("Remove", () => {
      this.rows.delete(group);
      group.remove();
      this.add.focus();
    });
    const group = element("div", { class: "file", role: "group", "aria-label": "A file" }, name, remove, text);
    this.shown.append(group);
    return this.rows.set(group, { name, text, original: "" }).get(group)!;
  }

  private async open(file: File): Promise<void> {
    const fits = file.size <= this.diskKB * 1024;
    this.problem.textContent = fits ? "" : `${file.name} is too large. A run's disk holds ${this.diskKB} KB.`;
    if (fits) this.put(file.name, textOf(new Uint8Array(await file.arrayBuffer())));
  }
}
