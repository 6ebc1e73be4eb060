// First, so that a pane's own styles come after the page's.
import "./page.css";
import { byId } from "../../../hosts/browser/element.ts";
import type { Contents } from "../contents.ts";
import { Checker } from "./checker.ts";
import { keepChecking } from "./checking.ts";
import { consolePane } from "./console/console.ts";
import { editorPane } from "./editor/editor.ts";
import { feedbackPane } from "./feedback/feedback.ts";
import { Frame, type Pane } from "./frame/frame.ts";
import { gamePane } from "./game/game.ts";
import { Keeper } from "./keeping/keeper.ts";
import { keepingTools } from "./keeping/keeping.ts";
import { stepPane } from "./step/step.ts";

/** The tabs beside the editor, in their order. */
const PANES: Pane[] = [
  // The first is in front at the start.
  { id: "checks", title: "Checks", start: feedbackPane },
  { id: "game", title: "Game", applies: ({ game }) => !!game, start: gamePane },
  { id: "console", title: "Console", applies: ({ suite }) => !suite.brief.noCode, start: consolePane },
  { id: "step", title: "Step", applies: ({ suite }) => suite.parts.length > 0, start: stepPane },
];

async function start(contents: Contents): Promise<void> {
  // Its worker takes longest to start.
  const checker = new Checker(contents.suite);
  const frame = new Frame(contents);
  const keeper = await Keeper.start(contents);
  const { workspace } = keeper;
  void keepChecking(workspace, checker);
  frame.show(workspace, PANES);
  editorPane(workspace, frame.editor);
  keepingTools(keeper, frame);
  // Tests drive the page through this.
  Object.assign(window, { workspace });
}

void start(JSON.parse(byId("contents").textContent));
