import { deserialize, serialize } from "node:v8";
import { buildId } from "../hosts/node/assets.ts";
import { readCached, writeCached } from "../hosts/node/cache-folder.ts";
import { type Entries, Memo } from "./memo.ts";
import { joinPartner } from "./partner.ts";
import type { Task } from "./thread.ts";

/** Tasks run side by side, so each writes a file of its own. */
const TASKS: Task["task"][] = ["build", "prove", "mutate"];

/** Does a task with what all of them worked out last time. */
export async function withMemo<T>(
  { task, name, language, pairing }: Task,
  work: (memo: Memo) => Promise<T>,
): Promise<T> {
  const fileOf = (each: string): string => `${name}-${language}.${each}`;
  const earlier: Entries = new Map(
    TASKS.flatMap((each) => {
      const stored = readCached<{ build: string; entries: Entries }>(fileOf(each), deserialize);
      return stored?.build === buildId() ? [...stored.entries] : [];
    }),
  );
  const partner = pairing && joinPartner(pairing);
  const memo = new Memo(earlier, new Map(), partner);
  // A task that fails has not reached all that it needs, so the last file stands.
  const result = await work(memo).finally(() => partner?.close());
  if (TASKS.includes(task)) writeCached(fileOf(task), serialize({ build: buildId(), entries: memo.used }));
  return result;
}
