import { CONFLICT, type Pane, type Queue, type Save, type Saved } from "./protocol.ts";

const UNREACHABLE =
  "dozen review is not answering. Keep this tab open for what you typed, start it again, and open its new address.";

export class Conflict extends Error {}

export function fetchQueue(): Promise<Queue> {
  return call("queue");
}

export function fetchPane(id: string, beside: string = ""): Promise<Pane> {
  return call("student", { id, beside });
}

export function save(decision: Save): Promise<Saved> {
  const headers = { "Content-Type": "application/json" };
  return call("decision", {}, { method: "POST", headers, body: JSON.stringify(decision) });
}

async function call<T>(path: string, query: Record<string, string> = {}, init?: RequestInit): Promise<T> {
  const token = new URLSearchParams(location.search).get("token") ?? "";
  const response = await fetch(`/${path}?${new URLSearchParams({ ...query, token })}`, init).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response.json();
  const message = await response.text();
  throw response.status === CONFLICT ? new Conflict(message) : new Error(message);
}
