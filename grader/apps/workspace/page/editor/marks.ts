// What is marked in the editor: the result's messages at their lines, and the line that a run has reached.
import { type Diagnostic, forEachDiagnostic } from "@codemirror/lint";
import { type EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { QuotedMessage } from "../../../../../reports/view/place.ts";
import type { ResultView } from "../../../../../reports/view/view.ts";

/** `file` is as a place gives it. The gravest come first. */
export function diagnosticsIn(shown: ResultView, file: string | undefined, doc: Text): Diagnostic[] {
  const marked = (severity: Diagnostic["severity"], found: QuotedMessage[]): Diagnostic[] =>
    found
      .filter((each) => each.file === file)
      .map(({ line, message }) => {
        const { from, to, text } = lineAt(doc, line);
        return { from: from + Math.max(0, text.search(/\S/)), to, severity, message };
      });
  const rules = shown.rules.flatMap(({ rule, advice, findings }) =>
    marked(rule === "type-errors" ? "error" : advice ? "info" : "warning", findings),
  );
  return [
    ...marked("error", shown.broken),
    ...marked(
      "warning",
      shown.parts.flatMap(({ hints }) => hints),
    ),
    ...rules,
  ];
}

/** The nearest that there is, since a result may be of an earlier text. */
export function lineAt(doc: Text, line: number): ReturnType<Text["line"]> {
  return doc.line(Math.max(1, Math.min(line, doc.lines)));
}

/** Those on the cursor's line, errors first. */
export function diagnosticsAtCursor(state: EditorState): Diagnostic[] {
  const line = state.doc.lineAt(state.selection.main.head);
  const found: Diagnostic[] = [];
  forEachDiagnostic(state, (each, from) => from >= line.from && from <= line.to && found.push(each));
  return found.sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
}

/** Unlike CodeMirror's own command it selects nothing, so the next key does not replace the line. */
export function toNextDiagnostic(view: EditorView): boolean {
  const starts: number[] = [];
  forEachDiagnostic(view.state, (_, from) => starts.push(from));
  const anchor = starts.find((from) => from > view.state.selection.main.head) ?? starts[0];
  if (anchor !== undefined) view.dispatch({ selection: { anchor }, scrollIntoView: true });
  const messages = diagnosticsAtCursor(view.state).map(({ message }) => message);
  const said =
    anchor === undefined ? "No line is marked." : `Line ${view.state.doc.lineAt(anchor).number}. ${messages.join(" ")}`;
  view.dispatch({ effects: EditorView.announce.of(said) });
  return true;
}

export const reachLine = StateEffect.define<number | undefined>();

export const reachedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const reached = effects.findLast((effect) => effect.is(reachLine));
    if (!reached) return marks.map(changes);
    if (reached.value === undefined) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "reached" }).range(lineAt(newDoc, reached.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});
