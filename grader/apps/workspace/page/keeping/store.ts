// The browser's own database. Unlike localStorage, it has room for many versions, and a write is on the disk when it ends.
import { isSameAssignment, type Stored, type Origin } from "./versions.ts";

const DATABASE = "dozen";
const SHELVES = ["versions", "links"] as const;

let database: Promise<IDBDatabase> | undefined;

/** The records of one kind for one assignment. Every method rejects if the browser refuses. */
export class Store<Record extends Stored> {
  constructor(
    private readonly shelf: (typeof SHELVES)[number],
    private readonly origin: Origin,
  ) {}

  async all(): Promise<Record[]> {
    const { result } = await this.transact("readonly", (shelf) => shelf.index("work").getAll(this.origin.work));
    return result.filter(({ origin }) => isSameAssignment(origin, this.origin));
  }

  async put(records: Record[]): Promise<void> {
    await this.transact("readwrite", (shelf) => records.map((record) => shelf.put(record)));
  }

  async remove(records: Pick<Stored, "id">[]): Promise<void> {
    await this.transact("readwrite", (shelf) => records.map(({ id }) => shelf.delete(id)));
  }

  async clear(): Promise<void> {
    await this.remove(await this.all());
  }

  private async transact<Asked>(mode: IDBTransactionMode, ask: (shelf: IDBObjectStore) => Asked): Promise<Asked> {
    try {
      const transaction = (await (database ??= open())).transaction(this.shelf, mode);
      const asked = ask(transaction.objectStore(this.shelf));
      transaction.commit();
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(asked);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      // The browser closes it when its data is cleared.
      if ((error as Error | null)?.name !== "QuotaExceededError") database = undefined;
      throw error;
    }
  }
}

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => {
      for (const name of SHELVES)
        request.result.createObjectStore(name, { keyPath: "id" }).createIndex("work", "origin.work");
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
