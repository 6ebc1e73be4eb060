// A line that wraps goes on further in than it began, so that indentation still shows the code's shape.
import { countColumn, type Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Two levels, or the rest of a condition would line up with its body. */
const FURTHER = 8;
/** Deeper than this, a narrow editor would have no room left. */
const DEEPEST = 24;

export const hangingIndent = EditorView.decorations.of(({ state, viewport }): DecorationSet => {
  const lines: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to;) {
    const { from, to, text } = state.doc.lineAt(at);
    // Tab stops count from the padding's edge, so it must be a whole number of them.
    const stops = Math.ceil(countColumn(/^\s*/.exec(text)![0], state.tabSize) / state.tabSize);
    const columns = Math.min(DEEPEST, stops * state.tabSize + FURTHER);
    lines.push(Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }).range(from));
    at = to + 1;
  }
  return Decoration.set(lines);
});
