// A new result changes only what differs on the page, so nothing flickers, and focus and scroll stay where they are.
import { element } from "../../../../hosts/browser/element.ts";

/** Anything falsy is left out. */
export type Content = Node | string | false | undefined | Content[];

const acts = new WeakMap<Node, () => void>();

export function tag(name: keyof HTMLElementTagNameMap, className: string, ...content: Content[]): HTMLElement {
  return element(name, className ? { class: className } : {}, ...nodesOf(content));
}

/** A button that does what its newest version says, though `patch` keeps the old element. */
export function action(label: string, act: () => void, className: string = ""): HTMLElement {
  const made = tag("button", className, label);
  acts.set(made, act);
  made.addEventListener("click", () => acts.get(made)!());
  return made;
}

/** Marks an element that is to stay the same one when others come or go before it. */
export function keyed(key: string, made: HTMLElement): HTMLElement {
  made.dataset.key = key;
  return made;
}

export function patch(parent: Element, content: Content[]): void {
  const unused = [...parent.childNodes];
  const wanted = nodesOf(content).map((each) => {
    const fresh = typeof each === "string" ? new Text(each) : each;
    const at = unused.findIndex((old) => kindOf(old) === kindOf(fresh));
    return at < 0 ? fresh : update(unused.splice(at, 1)[0], fresh);
  });
  for (const old of unused) old.remove();
  wanted.forEach(
    (node, at) => parent.childNodes[at] === node || parent.insertBefore(node, parent.childNodes[at] ?? null),
  );
}

function update(old: Node, fresh: Node): Node {
  if (old instanceof Element && fresh instanceof Element) {
    for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    if (acts.has(fresh)) acts.set(old, acts.get(fresh)!);
    patch(old, [...fresh.childNodes]);
  } else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  return old;
}

function kindOf(node: Node): string {
  return node instanceof HTMLElement ? (node.dataset.key ?? `${node.nodeName}.${node.className}`) : node.nodeName;
}

function nodesOf(content: Content[]): (Node | string)[] {
  return content.flatMap((each) => (Array.isArray(each) ? nodesOf(each) : each || []));
}
