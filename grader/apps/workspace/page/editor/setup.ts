import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, redo } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { hangingIndent } from "./hanging.ts";
import { reachedLine, toNextDiagnostic } from "./marks.ts";

/** After Escape, Tab leaves the editor for this long, or until another key. CodeMirror's two seconds suit only quick hands. */
const LEAVING_MS = 60_000;

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
  { tag: [tags.typeName, tags.className], color: "var(--type)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--accent)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)", fontWeight: "600" },
]);

/** What every file has. */
export const SETUP: Extension = [
  lintGutter(),
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  // Spaces that come with code pasted from a page, and that look like plain ones.
  highlightSpecialChars({ addSpecialChars: /[\u00a0\u202f\u3000]/ }),
  EditorView.lineWrapping,
  hangingIndent,
  syntaxHighlighting(COLOURS),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  // Beginners type a block's closing brace themselves, on a line of its own, and would then have two.
  Prec.high(
    EditorState.languageData.of(() => [
      { closeBrackets: { brackets: ["(", "[", "'", '"', "`", "'''", '"""'], stringPrefixes: ["f", "r", "b"] } },
    ]),
  ),
  search({ top: true }),
  reachedLine,
  // The page opens a dropped file. The editor would paste it into the middle of the work.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
  keymap.of([
    { key: "Escape", run: (view) => (view.setTabFocusMode(LEAVING_MS), false) },
    { key: "F8", run: toNextDiagnostic },
    { key: "Mod-Shift-z", run: redo, preventDefault: true },
    ...closeBracketsKeymap,
    ...searchKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
];
