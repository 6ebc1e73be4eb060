// Loaded with --import. The main thread's first write that holds the words in FAIL_AT gets half way, and then
// FAIL_WITH: "kill" or "ENOSPC". A full disk stays full. A write is known by its words, as a draft has no name yet.
import { Buffer } from "node:buffer";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import process from "node:process";
import { isMainThread } from "node:worker_threads";

const { FAIL_AT, FAIL_WITH } = process.env;
const write = fs.writeFileSync;
let hasFailed = false;

fs.writeFileSync = (file, content, options) => {
  hasFailed ||= isMainThread && Buffer.from(content).includes(FAIL_AT);
  if (!hasFailed) return write(file, content, options);
  write(file, content.slice(0, content.length / 2));
  if (FAIL_WITH === "kill") process.kill(process.pid, "SIGKILL");
  throw Object.assign(new Error(FAIL_WITH), { code: FAIL_WITH });
};
syncBuiltinESMExports();
