// The server behind `dozen play` and `dozen review`. It answers this machine alone.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { type Context, Hono } from "hono";

export const HOST = "127.0.0.1";

const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Type": "text/plain; charset=utf-8",
  "X-Content-Type-Options": "nosniff",
};

export interface Site {
  /** Those of every answer, besides the ones that all sites send. */
  headers(context: Context): Record<string, string>;
  /** Why a request is not let in, if it is not. A site that points its own name at this machine sends that as `host`. */
  forbids(host: string, port: number, context: Context): string | undefined;
  /** Answers are plain text unless they say otherwise. */
  route(app: Hono): void;
}

export interface Serving {
  url: string;
  port: number;
}

/** Serves until the process ends. With port 0, any free one is used. */
export async function serve(site: Site, asked: number): Promise<Serving> {
  const app = new Hono().use(async (context, next) => {
    for (const [name, value] of Object.entries({ ...HEADERS, ...site.headers(context) })) context.header(name, value);
    const refusal = site.forbids(context.req.header("Host") ?? "", port, context);
    return refusal === undefined ? next() : context.body(refusal, 403);
  });
  site.route(app);
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(asked, HOST), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://${HOST}:${port}/`, port };
}
