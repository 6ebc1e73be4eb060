import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { DozenError } from "../../core/model/errors.ts";
import { findLevel, levelsIn } from "./levels.ts";
import { LiveFile, type RunChecks } from "./live-file.ts";
import { messageOf } from "./runtime/student-error.ts";
import { contentAt, GAME, RUNTIME } from "./site.ts";
import type { Game } from "./student-module.ts";

export const DEFAULT_PORT = 4120;
const HOST = "127.0.0.1";

const PAGE_POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; " +
  "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/** The student's code runs in the worker, which may load the game's modules and reach nothing else. */
const WORKER_POLICY = "default-src 'none'; script-src 'self' 'unsafe-eval'; worker-src 'self'";

const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Type": "text/plain; charset=utf-8",
  "X-Content-Type-Options": "nosniff",
  // No other site may load the student's work as a script.
  "Cross-Origin-Resource-Policy": "same-origin",
  // Only a page that is isolated like this may share memory with its worker.
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export interface ServeOptions {
  level?: string;
  /** Without it, the default port is used, or any free one if that is taken. */
  port?: number;
  runChecks: RunChecks;
}

export interface Serving {
  url: string;
  port: number;
  close(): void;
}

export async function serveGame(game: Game, { level, port, runChecks }: ServeOptions): Promise<Serving> {
  const page = join(game.folder, "game", "index.html");
  if (!existsSync(page)) throw new DozenError(`${game.suite.assignment} has no game to play: there is no ${page}.`);
  const query = level
    ? `?${new URLSearchParams({ level: findLevel(level, levelsIn(readFileSync(page, "utf8"))) })}`
    : "";

  const student = new LiveFile(game, runChecks);
  const server = createServer((request, response) => respond(request, response, game, student));
  const close = (): void => {
    student.close();
    server.close().closeAllConnections();
  };
  try {
    const chosen = await listen(server, port);
    return { url: `http://${HOST}:${chosen}/${query}`, port: chosen, close };
  } catch (error) {
    close();
    throw error;
  }
}

async function listen(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, HOST), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    if (port === undefined) return listen(server, 0);
    const cause = code === "EACCES" ? "is reserved by the system" : "is in use by another program";
    throw new DozenError(`Port ${port} ${cause}, so choose another with --port, or leave --port out.`);
  }
}

function respond(request: IncomingMessage, response: ServerResponse, game: Game, student: LiveFile): void {
  const send = (status: number, body: string | Buffer, headers = {}): void => {
    const policy = request.url === `${RUNTIME}worker.js` ? WORKER_POLICY : PAGE_POLICY;
    response.writeHead(status, { ...HEADERS, "Content-Security-Policy": policy, ...headers }).end(body);
  };
  // A site that points its own name at this machine sends that name as the host.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "")) return send(403, `Use ${HOST}.`);
  if (request.method !== "GET" && request.method !== "HEAD") return send(405, "Only GET.", { Allow: "GET, HEAD" });
  try {
    const { pathname, search } = new URL(`http://${HOST}${request.url}`);
    if (pathname === "/") return send(302, "", { Location: GAME + search });
    const content = contentAt(decodeURIComponent(pathname), game, student);
    if (content) send(200, content.body, { "Content-Type": content.type });
    else send(404, "The game has no such file.");
  } catch (error) {
    send(error instanceof URIError ? 400 : 500, messageOf(error));
  }
}
