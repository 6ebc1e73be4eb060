import { z } from "zod";
import { buildId } from "../../hosts/node/assets.ts";
import { rowSchema } from "../../core/model/overview.ts";
import { standingSchema } from "../export/changes.ts";
import { digest } from "../../core/text/digest.ts";
import { type Folder, PRIVATE } from "./folder.ts";
import { parseCached } from "./stored.ts";

const PATH = `${PRIVATE}/ledger.jsonl`;

const entrySchema = z.object({
  /** A hash of all that the student's files were made from. */
  from: z.string(),
  /** Enough about those files to notice that one was changed or deleted. */
  made: z.string(),
  row: rowSchema,
  /** Which of the student's submissions counts. */
  counted: z.number(),
  standing: standingSchema,
});
export type LedgerEntry = z.infer<typeof entrySchema>;

const ledgerSchema = z.object({
  students: z.array(entrySchema),
  /** The same for the class's files that are slow to make, by path. */
  files: z.record(z.string(), z.object({ from: z.string(), size: z.number() })),
});

/** What the last run made, and from what. It lets a run leave alone whatever would come out the same. */
export type Ledger = z.infer<typeof ledgerSchema>;

export function readLedger(folder: Folder): Ledger {
  const [seal, json = ""] = folder.text(PATH)?.split("\n") ?? [];
  // What this very build wrote needs no checking, which is slow for a large class.
  const ledger = seal === sealOf(json) ? (JSON.parse(json) as Ledger) : parseCached(json, ledgerSchema);
  return ledger ?? { students: [], files: {} };
}

export function writeLedger(folder: Folder, ledger: Ledger): void {
  const json = JSON.stringify(ledger);
  folder.write(PATH, `${sealOf(json)}\n${json}\n`);
}

function sealOf(json: string): string {
  return JSON.stringify([buildId(), digest(json)]);
}

/** Calls `make` unless the file is there, as it was last made from the same things. */
export async function keepFresh(
  folder: Folder,
  ledger: Ledger,
  path: string,
  from: string,
  make: () => void | Promise<void>,
): Promise<void> {
  const known = ledger.files[path];
  if (known?.from === from && known.size === folder.size(path)) return;
  // If the run is killed from here on, the ledger must not vouch for this file as it was.
  delete ledger.files[path];
  if (known) writeLedger(folder, ledger);
  await make();
  ledger.files[path] = { from, size: folder.size(path)! };
}
