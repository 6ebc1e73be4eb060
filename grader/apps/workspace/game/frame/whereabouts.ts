import { FOLDER, type Kept } from "../protocol.ts";

const PARTS = ["href", "origin", "protocol", "host", "pathname", "search", "hash"] as const;

/** Stands in for the address, the links and the storage that a frame with no origin lacks. */
export class Whereabouts {
  /** What the game's scripts find in the place of the frame's own. */
  readonly globals: object;

  /** With `load`, the frame is to be replaced by one that starts from what is kept. */
  constructor(
    private readonly kept: Kept,
    private readonly keep: (kept: Kept, load?: boolean) => void,
  ) {
    const go = (address: unknown): void => this.go(String(address));
    const location = { assign: go, replace: go, reload: () => keep(kept, true), toString: () => kept.address };
    for (const part of PARTS) {
      Object.defineProperty(location, part, {
        get: () => new URL(kept.address)[part],
        set: (value) => go(part === "href" ? value : Object.assign(new URL(kept.address), { [part]: value })),
      });
    }
    this.globals = Object.defineProperty({}, "location", { get: () => location, set: go, enumerable: true });
    history.pushState = history.replaceState = (_state, _title, address) =>
      keep(Object.assign(kept, { address: new URL(address ?? "", kept.address).href }));
    for (const name of ["localStorage", "sessionStorage"] as const) {
      Object.defineProperty(window, name, { value: storageOn(kept[name], () => keep(kept)) });
    }
    this.followLinks();
  }

  /** A window's own `location` cannot be replaced, so a script that names it in full is given the stand-in by name. */
  static redirect(script: string): string {
    return script.replace(/(?<![\w$.])(window|document|globalThis|self)\.location\b/g, () => "$globals.location");
  }

  private followLinks(): void {
    addEventListener("click", (event) => {
      const link = (event.target as Element).closest?.("a[href]");
      if (!link || event.defaultPrevented) return;
      event.preventDefault();
      this.go(link.getAttribute("href")!);
    });
    addEventListener("submit", (event) => {
      const form = event.target as HTMLFormElement;
      if (event.defaultPrevented || form.method !== "get") return;
      event.preventDefault();
      const query = new URLSearchParams(new FormData(form, event.submitter) as never);
      this.go(`${form.getAttribute("action") ?? ""}?${query}`);
    });
  }

  private go(address: string): void {
    const [oldURL, { href: newURL, hash }] = [this.kept.address, new URL(address, this.kept.address)];
    if (!newURL.startsWith(FOLDER)) return;
    const isSamePage = newURL.includes("#") && newURL.split("#")[0] === oldURL.split("#")[0];
    this.keep(Object.assign(this.kept, { address: newURL }), !isSamePage);
    if (!isSamePage) return;
    document.getElementById(hash.slice(1))?.scrollIntoView();
    if (newURL !== oldURL) setTimeout(() => dispatchEvent(new HashChangeEvent("hashchange", { oldURL, newURL })));
  }
}

function storageOn(items: Record<string, string>, changed: () => void): Storage {
  return {
    get length() {
      return Object.keys(items).length;
    },
    key: (index) => Object.keys(items)[index] ?? null,
    getItem: (name) => (Object.hasOwn(items, name) ? items[name] : null),
    setItem: (name, value) => ((items[name] = String(value)), changed()),
    removeItem: (name) => (delete items[name], changed()),
    clear: () => (Object.keys(items).forEach((name) => delete items[name]), changed()),
  };
}
