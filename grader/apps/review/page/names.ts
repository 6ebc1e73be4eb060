// Hides who the students are, wherever the page would say it: also in messages, file names and their own text.
import type { Row } from "../../../core/model/overview.ts";
import { digest } from "../../../core/text/digest.ts";
import { simpleWords, simplify } from "../../../core/text/simplify.ts";
import { byId } from "../../../hosts/browser/element.ts";

const BLOT = "▒▒▒";
const WORD = /[\p{L}\p{M}\p{N}'’]+/gu;
/** A shorter id is as likely a line's number or a mark. */
const SHORTEST_ID = 4;
const MOST_WORDS = 6;

export class Names {
  isHidden = false;
  /** By id. The order says nothing of the names, and is the same for every TA. */
  #aliases = new Map<string, string>();
  /** By the whole name or the id, simplified. */
  #known = new Map<string, string>();
  #real = new Map<string, Row>();
  readonly #observer = new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach((node) => this.#scrub(node));
    this.#observer.takeRecords();
  });

  hide(isHidden: boolean): void {
    this.isHidden = isHidden;
    byId("hide").ariaPressed = String(isHidden);
    document.body.classList.toggle("hides-names", isHidden);
    if (!isHidden) return this.#observer.disconnect();
    // An observer runs before the browser paints.
    this.#observer.observe(document.body, { childList: true, subtree: true });
    this.#scrub(document.body);
  }

  /** The rows as the page is to show them. */
  shown(rows: Row[]): Row[] {
    if (rows.some(({ id, name }) => this.#real.get(id)?.name !== name)) this.#learn(rows);
    const aliased = <T extends { id: string }>(each: T): T => ({ ...each, name: this.#aliases.get(each.id)! });
    const hidden = ({ group, ...row }: Row): Row =>
      aliased({ ...row, group: group && { ...group, members: group.members.map(aliased) } });
    return this.isHidden ? rows.map(hidden) : rows;
  }

  /** What stands for an id in the page's address. Anything else stands for itself. */
  inAddress(id: string): string {
    return (this.isHidden && this.#aliases.get(id)) || id;
  }

  fromAddress(text: string): string {
    return (this.isHidden && [...this.#aliases].find(([, alias]) => alias === text)?.[0]) || text;
  }

  #learn(rows: Row[]): void {
    const shuffled = rows.map((row) => ({ row, key: digest(row.id) })).sort((a, b) => (a.key < b.key ? -1 : 1));
    for (const { row } of shuffled) {
      const alias = this.#aliases.get(row.id) ?? `Student ${this.#aliases.size + 1}`;
      this.#aliases.set(row.id, alias);
      this.#real.set(row.id, row);
      for (const text of [row.name, row.id])
        if (/\D/.test(text) || text.length >= SHORTEST_ID) this.#known.set(simplify(text), alias);
    }
  }

  #scrub(root: Node): void {
    const id = byId("pane").dataset.student ?? "";
    const heading = byId("pane").querySelector(".who h2");
    if (heading && root.contains(heading)) heading.textContent = this.inAddress(id);
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const members = this.#real.get(id)?.group?.members ?? [{ id }];
    const own = members.flatMap((member) => this.#real.get(member.id) ?? []);
    for (let node = root instanceof Text ? root : walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement;
      if (!parent || parent.closest("script, style, nav, footer button, aside, .who h2")?.matches(":not(.files)"))
        continue;
      const isWork = !!parent.closest(".listing, .answer, pre");
      const text = this.#withoutWhole(node.nodeValue!, isWork);
      const scrubbed = parent.closest("main, dialog") ? own.reduce(withoutOwn, text) : text;
      if (scrubbed !== node.nodeValue) node.nodeValue = scrubbed;
    }
  }

  /** Anybody's whole name or id. In a student's work, one lower-case word is more likely a variable. */
  #withoutWhole(text: string, isWork: boolean): string {
    const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ word, index, plain: plainOf(word) }));
    let [done, end] = ["", 0];
    for (const [at, { word, index }] of words.entries()) {
      for (let length = Math.min(MOST_WORDS, words.length - at); length > 0 && index >= end; length--) {
        const run = words.slice(at, at + length);
        const alias = this.#known.get(run.map(({ plain }) => plain).join(""));
        if (!alias || (isWork && length === 1 && /^\p{Ll}+$/u.test(word))) continue;
        done += text.slice(end, index) + (isWork ? BLOT : alias);
        end = run.at(-1)!.index + run.at(-1)!.word.length;
      }
    }
    return done + text.slice(end);
  }
}

const plainOf = (word: string): string => simplify(word.replace(/['’]s$/, ""));

/** Any part of a shown student's name, and their id within a longer word. */
function withoutOwn(text: string, { name, id }: Row): string {
  const parts = simpleWords(name).filter(({ length }) => length > 1);
  const joined = [simplify(id), ...parts.flatMap((one) => parts.filter((two) => two !== one).map((two) => one + two))];
  return text.replace(WORD, (word, at: number) => {
    const plain = plainOf(word);
    // "will" and "long" are names only with a capital, after "author:", or in a file's name or an address.
    const isNamelike =
      /\p{Lu}/u.test(word) ||
      /^([_@-]|\.\w+$)/.test(text.slice(at + word.length)) ||
      /([_-]|(author|name|by):? .*)$/i.test(text.slice(Math.max(0, at - 40), at));
    const isOwn =
      (parts.includes(plain) && isNamelike) || joined.some((each) => each.length > SHORTEST_ID && plain.includes(each));
    return isOwn ? BLOT : word;
  });
}
