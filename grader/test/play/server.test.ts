import { once } from "node:events";
import { renameSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { DEFAULT_PORT } from "../../apps/play/server.ts";
import { dozenHere } from "../support/in-process.ts";
import { copyOfCourse, play, serve } from "../support/play.ts";
import { BIN } from "../support/run.ts";

let course, server;
beforeAll(async () => {
  course = await copyOfCourse("minesweeper");
  symlinkSync(join(course, "reference/minesweeper"), join(course, "starter/minesweeper/game/link"), "junction");
  server = await play("--course", course, "minesweeper", "--level", "Hard");
});

/** Sends the path as it is written, which fetch would tidy first. */
async function get(path, options = {}) {
  const [response] = await once(request(server.url, { path, ...options }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: (await response.toArray()).join("") };
}

async function takePort(port) {
  const holder = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => void holder.close());
  // If another program has the port, it is just as taken.
  return once(holder, "listening").then(
    () => holder.address().port,
    () => port,
  );
}

test("serves the level that was asked for, on the starter's file", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?level=hard$/);
  expect((await get("/?level=hard")).headers.location).toBe("/game/?level=hard");
  expect((await get("/game/")).headers["content-security-policy"]).toContain("default-src 'self'");
  expect((await get("/minesweeper.ts")).body).toBe(`export * from "/minesweeper.js";`);
  expect((await get("/minesweeper.js")).body).toContain('"stubs":["createBoard",');
});

test.each([
  "/package.json",
  "/reference/minesweeper/minesweeper.ts",
  "/game/../../../reference/minesweeper/minesweeper.ts",
  "/game/..%2f..%2f..%2freference/minesweeper/minesweeper.ts",
  "/game/..%5c..%5c..%5cfixtures/minesweeper/assignment.yaml",
  "/game/link/minesweeper.ts",
  "/game/link",
  "/game/%00",
  "/dozen/..%2f..%2fdozen.js",
  "/dozen/",
])("has nothing at %s", async (path) => expect((await get(path)).status).toBe(404));

test("refuses other hosts, other methods and a broken address, and goes on", async () => {
  expect((await get("/minesweeper.ts", { headers: { host: "localhost.example" } })).status).toBe(403);
  expect((await get("/game/", { method: "POST" })).status).toBe(405);
  expect((await get("/game/%zz")).status).toBe(400);
  expect((await get("/game/page.ts")).status).toBe(200);
});

test("moves on from the default port when it is in use, and says so", async () => {
  await takePort(DEFAULT_PORT);
  const second = await serve(process.execPath, [BIN, "--course", course, "play", "minesweeper", "--level"]);
  expect(new URL(second.url).port).not.toBe(String(DEFAULT_PORT));
  await expect.poll(second.output, { timeout: 60_000 }).toContain(`Port ${DEFAULT_PORT} is in use`);
  second.stop();
});

test("what it cannot do gets one line and status 2", async () => {
  const refusal = async (...args) => {
    const { status, stdout, stderr } = await dozenHere(["--course", course, "play", "minesweeper", ...args]);
    expect([status, stdout, stderr.trim().split("\n").length]).toEqual([2, "", 1]);
    return stderr;
  };
  const port = await takePort(0);
  expect(await refusal("--port", String(port))).toContain(`Port ${port} is in use`);
  expect(await refusal("--port", "eighty")).toContain('"eighty" is not a port');
  expect(await refusal("--level", "brutal")).toContain('no level called "brutal". Choose easy, medium or hard.');
  expect(await refusal("absent.ts")).toContain("absent.ts does not exist");
  const page = join(course, "starter/minesweeper/game/index.html");
  renameSync(page, `${page}.away`);
  onTestFinished(() => renameSync(`${page}.away`, page));
  expect(await refusal()).toContain("minesweeper has no game");
});
