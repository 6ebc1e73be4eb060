import { wantedFiles } from "../../../core/model/wanted-files.ts";
import { byId, element } from "../../../hosts/browser/element.ts";
import type { Contents } from "../contents.ts";
import { Checker } from "./checker.ts";
import { Workspace } from "./workspace.ts";
import "./page.css";

const contents: Contents = JSON.parse(byId("contents").textContent);
const checker = new Checker(contents.suite);
const starters = wantedFiles(contents.suite.brief).map(({ file, starter }) => [file, starter]);
const workspace = new Workspace(contents, Object.fromEntries(starters));
// Tests drive the page through this.
Object.assign(window, { workspace });

async function check(): Promise<void> {
  const { files } = workspace;
  const result = await checker.check(files);
  if (result) workspace.emit("checked", (workspace.checked = { files, result }));
}

const shown = document.body.appendChild(element("pre"));
workspace.on("checked", ({ result }) => (shown.textContent = JSON.stringify(result.parts, null, 2)));
workspace.on("edited", check);
void check();
