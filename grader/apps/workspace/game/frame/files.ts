import { pathOf } from "../modules.ts";
import type { PackedGame } from "../protocol.ts";

const CSS_ADDRESS = /(?<=url\(\s*["']?|@import\s*["'])(?![\s"']|data:|#)[^"')]+/g;
/** The attributes that make an element load a file. */
const LOADING = { src: "[src]", poster: "[poster]", href: "link[href], image[href]", style: "[style]" };

/** Lets a game's page load its files by their relative addresses, though it has no server. */
export class GameFiles {
  constructor(
    private readonly game: PackedGame,
    private readonly page: string,
  ) {}

  /** Puts the files themselves in the place of their addresses, in this element and all within it. */
  mend(root: Element): void {
    const all = (selector: string): Element[] => [
      ...(root.matches(selector) ? [root] : []),
      ...root.querySelectorAll(selector),
    ];
    // A game measures its page as soon as it starts, so its styles must not be left to load.
    for (const link of all("link[rel=stylesheet]")) {
      const path = pathOf(link.getAttribute("href") ?? "", this.page);
      const textContent = this.inStyles(this.game.texts[path] ?? "", path);
      const media = link.getAttribute("media") ?? "";
      link.replaceWith(Object.assign(document.createElement("style"), { textContent, media }));
    }
    for (const style of all("style")) {
      const mended = this.inStyles(style.textContent, this.page);
      if (mended !== style.textContent) style.textContent = mended;
    }
    for (const [name, selector] of Object.entries(LOADING)) {
      for (const element of all(selector)) {
        const written = element.getAttribute(name)!;
        const mended = name === "style" ? this.inStyles(written, this.page) : this.addressOf(written);
        if (mended !== written) element.setAttribute(name, mended);
      }
    }
  }

  /** Does the same for whatever the page's scripts go on to ask for. */
  serve(): void {
    new MutationObserver((changes) => {
      const changed = changes.flatMap(({ type, target, addedNodes }) =>
        type === "attributes" ? target : [...addedNodes],
      );
      for (const node of new Set(changed)) if (node instanceof Element) this.mend(node);
    }).observe(document, { subtree: true, childList: true, attributeFilter: Object.keys(LOADING) });

    // A picture for a canvas, or a sound, is never put in the page.
    const addressOf = (address: unknown): string => this.addressOf(String(address));
    for (const { prototype } of [HTMLImageElement, HTMLMediaElement]) {
      const own = Object.getOwnPropertyDescriptor(prototype, "src")!;
      Object.defineProperty(prototype, "src", {
        set(address) {
          own.set!.call(this, addressOf(address));
        },
      });
    }
    window.Audio = new Proxy(Audio, { construct: (Own, given) => new Own(...given.map(addressOf)) });
    const { fetch } = window;
    window.fetch = async (wanted) => {
      const address = addressOf(wanted instanceof Request ? wanted.url : wanted);
      return /^(data|blob):/.test(address)
        ? fetch(address)
        : new Response("The game has no such file.", { status: 404 });
    };
  }

  /** An address that leads to none of the game's files is left as it is. */
  private addressOf(written: string, from: string = this.page): string {
    if (/^(data:|blob:|#|$)/.test(written)) return written;
    const path = pathOf(written, from);
    const text = this.game.texts[path];
    if (text === undefined)
      return this.game.data[path] ? this.game.data[path] + written.replace(/^[^#]*/, "") : written;
    const [type, content] = /\.css$/i.test(path) ? ["css", this.inStyles(text, path)] : ["plain", text];
    return URL.createObjectURL(new Blob([content], { type: `text/${type};charset=utf-8` }));
  }

  private inStyles(styles: string, from: string): string {
    // Within a `data:` address there may be what looks like another.
    return styles
      .split(/("data:[^"]*"|'data:[^']*')/)
      .map((part, index) => (index % 2 ? part : part.replace(CSS_ADDRESS, (it) => this.addressOf(it.trim(), from))))
      .join("");
  }
}
