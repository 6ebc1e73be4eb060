import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DozenError } from "../../core/model/errors.ts";
import { textOf } from "../../core/text/read-source.ts";
import { HOST, serve, type Serving, type Site } from "../../hosts/node/server.ts";
import { findLevel, levelsIn } from "./levels.ts";
import { LiveFile, type RunChecks } from "./live-file.ts";
import { messageOf } from "./runtime/student-error.ts";
import { contentAt, GAME, RUNTIME } from "./site.ts";
import type { Game } from "./student-module.ts";

export const DEFAULT_PORT = 4120;

const PAGE_POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; " +
  "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/** The student's code runs in the worker, which may load what this server has and reach nothing else. */
const WORKER_POLICY = "default-src 'none'; script-src 'self' 'unsafe-eval'; worker-src 'self'; connect-src 'self'";

const HEADERS = {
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

export async function serveGame(game: Game, { level, port, runChecks }: ServeOptions): Promise<Serving> {
  const page = join(game.folder, "game", "index.html");
  if (!existsSync(page)) throw new DozenError(`${game.suite.assignment} has no game to play: there is no ${page}.`);
  const query = level
    ? `?${new URLSearchParams({ level: findLevel(level, levelsIn(textOf(readFileSync(page)))) })}`
    : "";

  const student = new LiveFile(game, runChecks);
  const serving = await listen(siteOf(game, student), port).catch((error) => {
    student.close();
    throw error;
  });
  return { ...serving, url: serving.url + query };
}

function listen(site: Site, port: number | undefined): Promise<Serving> {
  return serve(site, port ?? DEFAULT_PORT).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE" && error.code !== "EACCES") throw error;
    if (port === undefined) return listen(site, 0);
    const cause = error.code === "EACCES" ? "is reserved by the system" : "is in use by another program";
    throw new DozenError(`Port ${port} ${cause}, so choose another with --port, or leave --port out.`);
  });
}

function siteOf(game: Game, student: LiveFile): Site {
  return {
    headers: ({ req }) => ({
      ...HEADERS,
      "Content-Security-Policy": req.path === `${RUNTIME}worker.js` ? WORKER_POLICY : PAGE_POLICY,
    }),
    forbids: (host) => (/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) ? undefined : `Use ${HOST}.`),
    route: (app) =>
      app
        .get("/", ({ req, redirect }) => redirect(GAME + new URL(req.url).search))
        .get("*", async ({ req, body }) => {
          const content = await contentAt(decodeURIComponent(new URL(req.url).pathname), game, student);
          if (!content) return body("The game has no such file.", 404);
          return body(content.body, 200, { "Content-Type": content.type });
        })
        .notFound(({ body }) => body("Only GET.", 405, { Allow: "GET, HEAD" }))
        .onError((error, { body }) => body(messageOf(error), error instanceof URIError ? 400 : 500)),
  };
}
