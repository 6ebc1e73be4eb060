import type { Change } from "../../model/overview.ts";
import { resultSchema } from "../../model/result.ts";
import type { Case } from "../publishing/assess.ts";
import { changeBetween, type Standing, standingOf } from "./changes.ts";
import { digest } from "../../result/digest.ts";
import type { Folder } from "../store/folder.ts";
import type { LedgerEntry } from "../store/ledger.ts";
import { parseCached, parseJson, refuseNewer, toJson } from "../store/stored.ts";
import type { Machine } from "../store/result-cache.ts";
import type { Services } from "../services.ts";

/** Files in hand for each worker, so that none waits while reports are written, and no more are held in memory. */
const QUEUED_PER_WORKER = 4;

function pathsOf(fileName: string): [result: string, html: string, markdown: string] {
  return [`results/${fileName}.json`, `reports/${fileName}.html`, `reports/${fileName}.md`];
}

/** Brings each student's result and reports up to date, and says whose marks moved. */
export async function updateStudents(
  folder: Folder,
  cases: Case[],
  known: LedgerEntry[],
  machine: Machine,
  services: Services,
): Promise<{ entries: LedgerEntry[]; changes: Change[] }> {
  const knownById = new Map(known.map((entry) => [entry.row.id, entry]));
  const entries = new Map<Case, LedgerEntry>();
  const outdated: { studentCase: Case; from: string; before?: Standing }[] = [];
  for (const studentCase of cases) {
    const { id, fileName } = studentCase.student;
    const from = sourcesOf(studentCase, machine);
    const entry = knownById.get(id);
    if (entry?.from === from && machine.mayKeep(entry.row.status) && entry.made === glanceAt(folder, fileName)) {
      entries.set(studentCase, entry);
    } else {
      const stored = storedStanding(folder, fileName, entry === undefined);
      outdated.push({ studentCase, from, before: entry?.standing ?? stored });
    }
  }
  removeOthers(folder, cases);

  let finished = 0;
  await inLanes(outdated, machine.grader.jobs * QUEUED_PER_WORKER, async ({ studentCase, from }) => {
    const { result, row } = await machine.assess(studentCase);
    const reports = await services.reports();
    const contents = [toJson(result), reports.html(result), reports.markdown(result)];
    pathsOf(row.fileName).forEach((path, at) => folder.write(path, contents[at]));
    const made = glance(
      contents[0],
      contents.slice(1).map((text) => Buffer.byteLength(text)),
    );
    // A copy, as a string cut from a student's file would keep the whole file in memory.
    entries.set(studentCase, structuredClone({ from, made, row, standing: standingOf(result) }));
    services.progress?.(++finished, outdated.length);
  });

  const changes = outdated.flatMap(({ studentCase, before }) => {
    const { row, standing } = entries.get(studentCase)!;
    const change = before && changeBetween(before, standing);
    return change ? [{ id: row.id, name: row.name, ...change }] : [];
  });
  return { entries: cases.map((studentCase) => entries.get(studentCase)!), changes };
}

function sourcesOf({ student, ...rest }: Case, { edition }: Machine): string {
  const { person, unmatched } = student;
  const candidates = unmatched?.candidates.map(({ id, name }) => [id, name]);
  return digest([
    edition,
    rest,
    { ...student, attempts: 0, person: person?.section, unmatched: [unmatched?.why, candidates] },
  ]);
}

/** The result is stored data, so all of it is looked at. The size of a report is enough. */
function glance(result: string | Uint8Array, reportSizes: (number | undefined)[]): string {
  return [digest(result), ...reportSizes].join(" ");
}

function glanceAt(folder: Folder, fileName: string): string {
  const [result, ...reports] = pathsOf(fileName);
  return glance(
    folder.bytes(result) ?? "",
    reports.map((path) => folder.size(path)),
  );
}

/** A damaged result is simply made again, but a newer release's must not be overwritten. */
function storedStanding(folder: Folder, fileName: string, isNeeded: boolean): Standing | undefined {
  const [path] = pathsOf(fileName);
  const text = folder.text(path);
  refuseNewer(folder.path(path), parseJson(text));
  const result = isNeeded ? parseCached(text, resultSchema) : undefined;
  return result && standingOf(result);
}

/** The files of an id that is gone, as after --is, would pass for a second student's. */
function removeOthers(folder: Folder, cases: Case[]): void {
  const current = new Set(cases.map(({ student }) => `${student.fileName}.json`));
  const gone = folder.list("results").filter((name) => name.endsWith(".json") && !current.has(name.normalize()));
  for (const name of gone)
    pathsOf(name.slice(0, -".json".length))
      .toReversed()
      .forEach((path) => folder.remove(path));
}

/** Works on several items at a time. After a failure it starts no more, and waits for those that have started. */
async function inLanes<T>(items: T[], lanes: number, work: (item: T) => Promise<void>): Promise<void> {
  let next = 0;
  const errors: unknown[] = [];
  const lane = async (): Promise<void> => {
    while (next < items.length && errors.length === 0) await work(items[next++]).catch((error) => errors.push(error));
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  if (errors.length > 0) throw errors[0];
}
