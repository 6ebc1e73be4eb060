// Loaded with --import. The FAIL_AT-th write of the main thread gets half way, and then FAIL_WITH: "kill" or "ENOSPC".
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import process from "node:process";
import { isMainThread } from "node:worker_threads";

const { FAIL_AT, FAIL_WITH } = process.env;
const write = fs.writeFileSync;
let writes = 0;

fs.writeFileSync = (file, content, options) => {
  if (!isMainThread || ++writes < Number(FAIL_AT)) return write(file, content, options);
  write(file, content.slice(0, content.length / 2));
  if (FAIL_WITH === "kill") process.kill(process.pid, "SIGKILL");
  throw Object.assign(new Error(FAIL_WITH), { code: FAIL_WITH });
};
syncBuiltinESMExports();
