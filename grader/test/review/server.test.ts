import { existsSync, mkdirSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { beforeAll, expect, test } from "vitest";
import { browserTest } from "../support/browser.ts";
import { dozenHere } from "../support/in-process.ts";
import { serve } from "../support/play.ts";
import { gradedClass, keyboardOn } from "../support/review.ts";
import { BIN, projectFile, scratch } from "../support/run.ts";

let course, server, address;
beforeAll(async () => {
  const starter = projectFile("starter", "minesweeper", "minesweeper.ts");
  course = await gradedClass([{ id: "3001", first: "Ada", last: "Ng", section: "Lab 1", text: starter }]);
  server = await serve(process.execPath, [BIN, "review", course.out]);
  address = new URL(server.url);
});

/** fetch does not let a caller set the Host header. */
function ask(path, { search = address.search, headers, body } = {}) {
  return new Promise((resolve, reject) => {
    const options = { method: body ? "POST" : "GET", headers };
    request(address.origin + path + search, options, async (response) => {
      resolve({ status: response.statusCode, body: await text(response) });
    })
      .on("error", reject)
      .end(body);
  });
}

async function decision(ruling) {
  const [{ revision }] = JSON.parse((await ask("/queue")).body).rows;
  return JSON.stringify({ students: [{ student: "3001", revision }], ruling });
}

const isDecided = () => existsSync(join(course.out, "decisions", "3001.yaml"));

test.each([
  ["no token", { search: "" }],
  ["a wrong token", { search: `?token=${"0".repeat(48)}` }],
  ["a token of other letters", { search: `?token=${"%C3%A9".repeat(48)}` }],
  ["another host", { headers: { Host: "example.test" } }],
  ["another origin", { headers: { Origin: "http://example.test" } }],
  ["another port's origin", { headers: { Origin: "http://127.0.0.1:1" } }],
  ["a hidden origin", { headers: { Origin: "null" } }],
])("a request with %s is refused", async (_name, options) => {
  const body = await decision({ why: "x", ok: true });
  const answers = await Promise.all([
    ask("/", options),
    ask("/queue", options),
    ask("/decision", { ...options, body }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
  expect(isDecided()).toBe(false);
});

test.each([
  ["points above a part's worth", { why: "x", parts: { isMine: 2 } }, /isMine/],
  ["no reason", { ok: true }, /why/],
  ["a comment of a megabyte", { why: "x", comment: "x".repeat(2 ** 20) }, /1 MB/],
])("a decision with %s is refused with the cause", async (_name, ruling, cause) => {
  const { status, body } = await ask("/decision", { body: await decision(ruling) });
  expect([400, 413]).toContain(status);
  expect(body).toMatch(cause);
  expect(isDecided()).toBe(false);
});

test("a body that is not JSON is refused", async () => {
  expect((await ask("/decision", { body: "{" })).status).toBe(400);
});

test("asking for warnings stores nothing", async () => {
  const { body } = await ask("/warnings", { body: await decision({ why: "x", due: "2026-02-01T23:59" }) });
  expect(JSON.parse(body)).toEqual([expect.stringContaining("before the deadline")]);
  expect(isDecided()).toBe(false);
});

test("the queue that a save gives back is the one that is read next", async () => {
  const { body } = await ask("/decision", { body: await decision({ why: "x", ok: true }) });
  expect(JSON.parse(body).queue).toEqual(JSON.parse((await ask("/queue")).body));
});

test("an unknown section, or a folder that is no grading folder, ends with the cause", async () => {
  const section = await dozenHere(["review", course.out, "--section", "Lab 9"]);
  expect(section).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("Choose Lab 1") });
  expect(await dozenHere(["review", scratch()])).toMatchObject({ status: 2, stdout: "" });
});

browserTest(
  "a decision that is stored while a sheet cannot be written reads as saved, with a warning",
  async (page) => {
    const ta = keyboardOn(page);
    await ta.open(server.url);
    await ta.press("4");
    const sheet = join(course.out, "grades.csv");
    rmSync(sheet);
    mkdirSync(sheet);
    await ta.decide("h", "Wait");
    expect(await page.locator("#warning").innerText()).toMatch(/^The decision is recorded, .*grades\.csv/);
    expect(await page.locator("#queue .held").count()).toBe(1);

    rmSync(sheet, { recursive: true });
    await ta.decide("c", "See me.");
    expect(await page.locator("#warning").isVisible()).toBe(false);
    expect(course.read("grades.csv")).toContain("holding the mark back");
  },
);

browserTest("when the server has stopped, the form says so and keeps what was typed", async (page) => {
  const ta = keyboardOn(page);
  await ta.open(server.url);
  await ta.press("4");
  server.stop();
  await expect.poll(() => ask("/queue").catch(() => "gone"), { timeout: 60_000 }).toBe("gone");
  await ta.fill("c", "A long comment");
  expect(await ta.save()).toContain("is not answering");
  expect(await page.getByLabel("Comment for the student").inputValue()).toBe("A long comment");
});
