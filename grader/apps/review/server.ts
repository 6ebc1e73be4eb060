import { randomBytes, timingSafeEqual } from "node:crypto";
import type { Context, Hono, MiddlewareHandler } from "hono";
import { CONFLICT } from "./protocol.ts";
import { ConflictError } from "../../core/model/decision.ts";
import { DozenError } from "../../core/model/errors.ts";
import { HOST, serve, type Site } from "../../hosts/node/server.ts";
import { explain } from "../cli/boundary.ts";

const MOST_BODY_BYTES = 2 ** 20;

/**
 * Serves the routes to this machine alone, and only to whoever has the address that it returns. A page's script runs
 * only if it carries the context's `nonce`.
 */
export async function servePrivately(routes: Hono): Promise<string> {
  const token = randomBytes(24).toString("hex");
  const forbids: Site["forbids"] = (host, port, { req }) => {
    if (host !== `${HOST}:${port}` || ![undefined, `http://${host}`].includes(req.header("Origin"))) {
      return "This page answers only at the address that dozen review printed.";
    }
    if (isToken(req.query("token") ?? "", token)) return undefined;
    return "This address lacks the right token. Open the whole address that dozen review printed.";
  };
  const route: Site["route"] = (app) => app.use(limitBody).route("/", routes).notFound(noSuchPage).onError(failure);
  return `${(await serve({ headers, forbids, route }, 0)).url}?token=${token}`;
}

function headers(context: Context): Record<string, string> {
  const nonce = randomBytes(16).toString("hex");
  context.set("nonce", nonce);
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'`;
  return {
    "Content-Security-Policy": `${policy}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
    "Referrer-Policy": "same-origin",
  };
}

const limitBody: MiddlewareHandler = async ({ req, body }, next) => {
  const isLarge = req.header("Transfer-Encoding") || Number(req.header("Content-Length")) > MOST_BODY_BYTES;
  return isLarge ? body("That is over 1 MB. Shorten the comment.", 413) : next();
};

const noSuchPage = ({ body }: Context): Response => body("There is no such page.", 404);

function isToken(given: string, token: string): boolean {
  return Buffer.byteLength(given) === token.length && timingSafeEqual(Buffer.from(given), Buffer.from(token));
}

function failure(error: unknown, { body }: Context): Response {
  return body(explain(error), error instanceof ConflictError ? CONFLICT : error instanceof DozenError ? 400 : 500);
}
