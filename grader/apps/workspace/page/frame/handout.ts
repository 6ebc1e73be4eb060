import { wordsOf } from "../../../../core/text/words.ts";
import { byId, element } from "../../../../hosts/browser/element.ts";
import type { Workspace } from "../workspace.ts";

const NO_COMMANDS =
  "Here you need none of this handout's npm commands. Just write your code: it is checked and kept as you type.";

export function handoutPane(workspace: Workspace, container: HTMLElement): void {
  const handout = container.appendChild(element("article", { class: "handout" }));
  handout.innerHTML = workspace.contents.handout!;
  const licences = element("pre", {}, byId<HTMLTemplateElement>("licences").content.textContent);
  handout.append(element("details", { class: "quiet" }, element("summary", {}, "The workspace's licences"), licences));
  // What may scroll sideways must be within the keyboard's reach.
  for (const wide of handout.querySelectorAll<HTMLElement>("table, pre")) wide.tabIndex = 0;
  if (/\bnpm\b/.test(handout.textContent)) handout.prepend(element("p", { class: "lead" }, NO_COMMANDS));

  workspace.on("read", (name) => {
    const naming = (selector: string): HTMLElement | undefined =>
      [...handout.querySelectorAll<HTMLElement>(selector)].find((each) =>
        ` ${wordsOf(each.textContent).join(" ")} `.includes(` ${wordsOf(name).join(" ")} `),
      );
    const found = naming("h2, h3, h4") ?? naming("code") ?? handout;
    workspace.emit("show", "handout");
    if (!found.hasAttribute("tabindex")) found.tabIndex = -1;
    found.focus({ preventScroll: true });
    found.scrollIntoView({ block: "start" });
  });
}
