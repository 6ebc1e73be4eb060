// Students who handed in together, in the review page.
import { expect } from "vitest";
import { longBrowserTest } from "../support/browser.ts";
import { classroom, saved, sums } from "../support/lms.ts";
import { serveHere } from "../support/play.ts";
import { keyboardOn } from "../support/review.ts";
import { scratch } from "../support/run.ts";

longBrowserTest("a group is one entry, and the form can keep a decision to one member", async (page) => {
  const room = classroom();
  const roster = saved("roster.csv", "id,name,section,team\n301,Ada Ng,L1,Owls\n302,Bo Li,L2,Owls\n303,Cy Roy,L1,\n");
  await room.grade(
    scratch({ "302.ts": `// By Bo and Ada\n${sums({ next: "return n;" })}`, "303.ts": sums() }),
    "--roster",
    roster,
    "--groups",
    roster,
  );
  const keys = keyboardOn(page);
  await keys.open((await serveHere(["review", room.out])).url);
  await keys.press("4");
  expect(await keys.listed()).toEqual(["Ada Ng + Bo Li", "Cy Roy"]);
  expect(await page.locator("main .partners").innerText()).toContain("With Bo Li");
  await keys.press("x");
  expect(await page.locator("main").innerText()).not.toMatch(/\b(Ada|Bo)\b/);
  await keys.press("x");

  await keys.decide("p", "2", "read it");
  expect(room.marks()).toEqual({ 301: 10, 302: 10, 303: 12 });
  await keys.fill("h", "did not take part");
  await page.getByLabel("Only Bo Li").check();
  expect(await keys.save()).toBe("");
  expect(room.marks()).toEqual({ 301: 10, 303: 12 });
  expect(await keys.listed()).toEqual(["Ada Ng + Bo Li", "Cy Roy", "Bo Li + Ada Ng"]);

  await keys.decide("z");
  expect(room.marks()).toEqual({ 301: 8, 303: 12 });
  await keys.press("j", "j");
  await keys.decide("z");
  expect(room.marks()).toEqual({ 301: 8, 302: 8, 303: 12 });
  expect(await keys.listed()).toEqual(["Ada Ng + Bo Li", "Cy Roy"]);
});
