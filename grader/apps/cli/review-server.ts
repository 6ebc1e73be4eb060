import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { CONFLICT } from "../review/protocol.ts";
import { ConflictError } from "../../core/model/decision.ts";
import { DozenError } from "../../core/model/errors.ts";
import { explain } from "./boundary.ts";

const HOST = "127.0.0.1";
const MOST_BODY_BYTES = 2 ** 20;

export interface Call {
  query: URLSearchParams;
  /** The JSON that was posted. It is undefined if there is none that can be read. */
  body: unknown;
  /** Only a script that carries this may run in the page that is sent back. */
  nonce: string;
}

/** What answers each "METHOD /path": a string is a page, and anything else is sent as JSON. */
export type Routes = Record<string, (call: Call) => Promise<string | object>>;

interface Answer {
  status: number;
  type: string;
  body: string;
}

/** Serves the routes to this machine alone, and only to whoever has the address that it returns. */
export async function servePrivately(routes: Routes): Promise<string> {
  const token = randomBytes(24).toString("hex");
  const server = createServer(async (request, response) => {
    const nonce = randomBytes(16).toString("hex");
    const { status, type, body } = await answer(request, routes, token, nonce).catch(failure);
    const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'`;
    response.writeHead(status, {
      "Content-Type": `${type}; charset=utf-8`,
      "Content-Security-Policy": `${policy}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
      "Cache-Control": "no-store",
      "Referrer-Policy": "same-origin",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(body);
  });
  await once(server.listen(0, HOST), "listening");
  return `http://${HOST}:${(server.address() as AddressInfo).port}/?token=${token}`;
}

async function answer(request: IncomingMessage, routes: Routes, token: string, nonce: string): Promise<Answer> {
  const { host, origin, "content-length": length = 0, "transfer-encoding": chunked } = request.headers;
  const self = `${HOST}:${request.socket.localPort}`;
  // A site that points its own name at this machine sends that name as the host.
  if (host !== self || (origin !== undefined && origin !== `http://${self}`)) {
    return refusal(403, "This page answers only at the address that dozen review printed.");
  }
  const { pathname, searchParams: query } = new URL(`http://${self}${request.url}`);
  if (!isToken(query.get("token") ?? "", token)) {
    return refusal(403, "This address lacks the right token. Open the whole address that dozen review printed.");
  }
  if (chunked || Number(length) > MOST_BODY_BYTES) return refusal(413, "That is over 1 MB. Shorten the comment.");

  const route = routes[`${request.method} ${pathname}`];
  if (!route) return refusal(404, "There is no such page.");
  const content = await route({ query, body: await json(request).catch(() => undefined), nonce });
  if (typeof content === "string") return { status: 200, type: "text/html", body: content };
  return { status: 200, type: "application/json", body: JSON.stringify(content) };
}

function isToken(given: string, token: string): boolean {
  return Buffer.byteLength(given) === token.length && timingSafeEqual(Buffer.from(given), Buffer.from(token));
}

function failure(error: unknown): Answer {
  if (error instanceof ConflictError) return refusal(CONFLICT, error.message);
  return refusal(error instanceof DozenError ? 400 : 500, explain(error));
}

function refusal(status: number, message: string): Answer {
  return { status, type: "text/plain", body: message };
}
