// What a build has worked out, each thing under a hash of all that it came from. The next build does only what is new.
import { createHash } from "node:crypto";
import { deserialize, serialize } from "node:v8";

/** Each value is kept as bytes, so that whoever gets it may change it. */
export type Entries = Map<string, Uint8Array>;

/** Another thread that is doing the same work. */
export interface Partner {
  /** Whether this thread is the one that takes each list from its end. */
  fromTheEnd: boolean;
  tell(key: string, bytes: Uint8Array): void;
  /** The next thing that it has told, if any. */
  hear(): [key: string, bytes: Uint8Array] | undefined;
}

export class Memo {
  /** `used` gathers the entries that are still wanted. */
  constructor(
    private readonly earlier: Entries = new Map(),
    readonly used: Entries = new Map(),
    private readonly partner?: Partner,
    readonly key: string = "",
  ) {}

  /** The memo of what also depends on these inputs, which JSON must be able to tell apart. */
  given(...inputs: unknown[]): Memo {
    const hash = createHash("sha256").update(this.key).update(JSON.stringify(inputs));
    return new Memo(this.earlier, this.used, this.partner, hash.digest("base64"));
  }

  get isKnown(): boolean {
    return this.used.has(this.key) || this.earlier.has(this.key);
  }

  /** What `work` gave last time, or else gives now. Work that has other effects, such as a report, must not be kept. */
  recall<T>(work: () => T, isToKeep: (value: T) => boolean = () => true): T {
    for (let heard; (heard = this.partner?.hear());) this.earlier.set(...heard);
    const known = this.used.get(this.key) ?? this.earlier.get(this.key);
    const value: T = known ? deserialize(known) : work();
    if (known) this.used.set(this.key, known);
    else if (isToKeep(value)) {
      const bytes = serialize(value);
      this.used.set(this.key, bytes);
      this.partner?.tell(this.key, bytes);
    }
    return value;
  }

  /** As `items.map(work)`, in the order that leaves a partner most to do. */
  mapShared<Item, T>(items: Item[], work: (item: Item) => T): T[] {
    const inTurn = <Each>(list: Each[]): Each[] => (this.partner?.fromTheEnd ? list.toReversed() : list);
    return inTurn(inTurn(items).map((item) => work(item)));
  }
}
