import type { Row } from "../../../core/model/overview.ts";
import {
  type Amend,
  type Amended,
  type Comparison,
  CONFLICT,
  type FailedCheck,
  type Pane,
  type Run,
  type Queue,
  type Save,
  type Saved,
} from "../protocol.ts";

const UNREACHABLE =
  "dozen review is not answering. Keep this tab open for what you typed, start it again, and open its new address.";

type Answers = { warnings: string[]; decision: Saved; amendment: Amended };

export class Conflict extends Error {}

export function fetchQueue(): Promise<Queue> {
  return call("queue");
}

export function fetchPane(id: string, beside: string = ""): Promise<Pane> {
  return call("student", { id, beside });
}

export function fetchComparison(id: string, from: string, to: string): Promise<Comparison> {
  return call("versions", { id, from, to });
}

export function fetchRun(id: string, { part, check }: FailedCheck): Promise<Run> {
  return call("run", { id, part, check });
}

export function fetchPanes(ids: string[]): Promise<Pane[]> {
  return call(
    "students",
    ids.map((id) => ["id", id]),
  );
}

export function answerAddress(id: string, file: string): string {
  return addressOf("answer", { id, file });
}

/** The row that has a student's work now. Its id is another if the work was identified, or that was undone. */
export async function follow(id: string, rows: Row[]): Promise<Row | undefined> {
  const withId = (wanted: string | undefined): Row | undefined => rows.find((row) => row.id === wanted);
  return withId(id) ?? withId((await fetchPane(id).catch(() => undefined))?.row.id);
}

export function post<Path extends keyof Answers>(path: Path, body: Save | Amend): Promise<Answers[Path]> {
  const headers = { "Content-Type": "application/json" };
  return call(path, {}, { method: "POST", headers, body: JSON.stringify(body) });
}

type Query = Record<string, string> | string[][];

function addressOf(path: string, query: Query): string {
  const token = new URLSearchParams(location.search).get("token") ?? "";
  return `/${path}?${new URLSearchParams([...new URLSearchParams(query), ["token", token]])}`;
}

async function call<T>(path: string, query: Query = {}, init?: RequestInit): Promise<T> {
  const response = await fetch(addressOf(path, query), init).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response.json();
  const message = await response.text();
  throw response.status === CONFLICT ? new Conflict(message) : new Error(message);
}
