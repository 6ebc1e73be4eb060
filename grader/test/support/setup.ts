import { execFileSync } from "node:child_process";

/** Tests run the built command, its workers and its sandbox, so they start from a fresh build. */
export default function setup() {
  execFileSync(process.execPath, ["grader/build/main.js"], { stdio: "inherit" });
}
