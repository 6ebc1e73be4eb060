import { isolateHistory, redo, undo } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { openSearchPanel } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { view as viewOf } from "../../../../../reports/view/view.ts";
import type { Place } from "../../../../core/model/place.ts";
import { isAnswer, wantedFiles } from "../../../../core/model/wanted-files.ts";
import { element } from "../../../../hosts/browser/element.ts";
import { languageOf, languageShownBy } from "../../../../languages/languages.ts";
import { differingStretch } from "../differing-stretch.ts";
import { button } from "../frame/controls.ts";
import { Tabs } from "../frame/tabs.ts";
import type { Checked, Workspace } from "../workspace.ts";
import { diagnosticsAtCursor, diagnosticsIn, lineAt, reachLine } from "./marks.ts";
import { SETUP } from "./setup.ts";
import { stubInsertion } from "./stubs.ts";
import { indentOf, SYNTAX, type Syntax } from "./syntax.ts";

const KEYS = "Tab indents. Esc, then Tab, leaves the editor. F8 finds the next marked line.";
const indenting = new Compartment();

export function editorPane(workspace: Workspace, container: HTMLElement): void {
  new Editor(workspace, container);
}

/** Each file has a view of its own, and so its own cursor, scroll and history. */
class Editor {
  private readonly views = new Map<string, EditorView>();
  private readonly tabs = new Tabs("Files", () => this.showFile());
  private readonly messages = element("div", { class: "messages" });
  private readonly syntax: Syntax;
  private readonly main: string;

  constructor(
    private readonly workspace: Workspace,
    container: HTMLElement,
  ) {
    const { brief, testFiles = [] } = workspace.contents.suite;
    [this.main, this.syntax] = [brief.file, SYNTAX[languageOf(brief.file).id]];
    const given = [...Object.entries(brief.providedFiles ?? {}), ...testFiles.map(({ name, text }) => [name, text])];
    const panels = [...Object.entries(workspace.files), ...given].flatMap(([name, text]) =>
      this.views.has(name) ? [] : this.add(name, text),
    );
    const command = (label: string, run: (view: EditorView) => boolean): HTMLElement =>
      button(label, () => (this.front.focus(), run(this.front)));
    const tools = [command("Undo", undo), command("Redo", redo), command("Find", openSearchPanel)];
    container.append(
      element("div", { class: "top" }, this.tabs.element, ...tools),
      ...panels,
      element("div", { class: "bottom" }, this.messages, element("p", { id: "editor-keys" }, KEYS)),
    );
    this.tabs.select(Object.keys(workspace.files)[0]);

    workspace.on("edited", ({ typed }) => typed || this.takeFiles());
    workspace.on("checked", (checked) => this.mark(checked));
    workspace.on("reveal", (place) => this.reveal(place, place.focus));
    workspace.on("reached", (place) => this.reach(place));
    workspace.on("addStubs", ({ file, names }) => names.forEach((name) => this.addStub(file, name)));
  }

  private get front(): EditorView {
    return this.views.get(this.tabs.selected)!;
  }

  /** Gives its panel. */
  private add(name: string, doc: string): HTMLElement {
    const isOwn = Object.hasOwn(this.workspace.files, name);
    const panel = element("div", { id: `file-${this.views.size}`, role: "tabpanel", "aria-label": name });
    const extensions = [
      SETUP,
      languageShownBy(name) ? this.syntax.language : [],
      indenting.of(indentUnit.of(indentOf(doc, this.syntax))),
      isAnswer(name, this.workspace.contents.suite.brief)
        ? EditorView.contentAttributes.of({ spellcheck: "true" })
        : [],
      EditorState.readOnly.of(!isOwn),
      EditorView.contentAttributes.of({ "aria-label": name, "aria-describedby": "editor-keys", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        const text = docChanged ? state.doc.toString() : undefined;
        if (text !== undefined && text !== this.workspace.files[name])
          this.workspace.edit({ [name]: text }, { typed: true });
        this.showMessages();
      }),
    ];
    if (!isOwn)
      panel.append(
        element(
          "p",
          { class: "read-only" },
          "This file comes with the assignment. You can read it, but not change it.",
        ),
      );
    this.views.set(name, new EditorView({ doc, extensions, parent: panel }));
    this.tabs.add(name, panel, name, ...(isOwn ? [] : [" ", element("span", { class: "tag" }, "read-only")]));
    return panel;
  }

  private showFile(): void {
    for (const [name, { dom }] of this.views) dom.parentElement!.hidden = name !== this.tabs.selected;
    this.showMessages();
  }

  private showMessages(): void {
    const found = this.front ? diagnosticsAtCursor(this.front.state) : [];
    this.messages.replaceChildren(...found.map(({ severity, message }) => element("p", { class: severity }, message)));
  }

  /** As a change that Undo takes back, and that leaves the cursor where it was. */
  private takeFiles(): void {
    for (const [name, text] of Object.entries(this.workspace.files)) {
      const view = this.views.get(name)!;
      const before = view.state.doc.toString();
      if (text === before) continue;
      const effects = indenting.reconfigure(indentUnit.of(indentOf(text, this.syntax)));
      view.dispatch({ changes: differingStretch(before, text), effects, annotations: isolateHistory.of("full") });
    }
  }

  /** A file that has changed since keeps its earlier marks, which have moved with their lines. */
  private mark({ files, result }: Checked): void {
    const shown = viewOf(result);
    for (const [name, text] of Object.entries(files)) {
      if (text !== this.workspace.files[name]) continue;
      const view = this.views.get(name)!;
      view.dispatch(
        setDiagnostics(view.state, diagnosticsIn(shown, name === this.main ? undefined : name, view.state.doc)),
      );
    }
  }

  private reveal({ file = this.main, line }: Place, focus: boolean): void {
    const view = this.views.get(file);
    if (!view) return;
    this.tabs.select(file);
    const { from, text } = lineAt(view.state.doc, line);
    const anchor = from + Math.max(0, text.search(/\S/));
    const effects = EditorView.scrollIntoView(anchor, focus ? { y: "center" } : { yMargin: 50 });
    view.dispatch({ effects, ...(focus && { selection: { anchor } }) });
    if (focus) view.focus();
  }

  private reach(place?: Place): void {
    for (const [name, view] of this.views) {
      view.dispatch({ effects: reachLine.of(name === (place?.file ?? this.main) ? place?.line : undefined) });
    }
    if (place) this.reveal(place, false);
  }

  private addStub(file: string, name: string): void {
    const { suite, stubs } = this.workspace.contents;
    const { starter } = wantedFiles(suite.brief).find((wanted) => wanted.file === file)!;
    const view = this.views.get(file)!;
    const text = view.state.doc.toString();
    const changes = stubInsertion(name, stubs[name], text, starter, this.syntax);
    // A class that was missing has brought all its members.
    if (text.includes(stubs[name].trim())) return;
    view.dispatch({ changes, annotations: isolateHistory.of("full") });
    this.reveal({ file, line: view.state.doc.lineAt(changes.from + changes.insert.search(/\S/)).number }, true);
  }
}
