import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { scratch } from "../../test/support/run.ts";
import { lock } from "./lock.ts";

test("contenders hold the lock one at a time", async () => {
  const parent = scratch();
  const events = [];
  const contend = async () => {
    const held = await lock(parent);
    events.push("in");
    await sleep(20);
    events.push("out");
    rmSync(held, { recursive: true });
  };
  await Promise.all([contend(), contend(), contend()]);
  expect(events).toEqual(["in", "out", "in", "out", "in", "out"]);
});

test("a claim is cleared when its process id now belongs to another process", async () => {
  const parent = scratch();
  const held = await lock(parent);
  rmSync(held, { recursive: true });
  mkdirSync(held.replace(/-[\d.]+-\d+$/, `-${process.ppid}.1-0`));
  await lock(parent);
  expect(readdirSync(parent)).toHaveLength(1);
});
