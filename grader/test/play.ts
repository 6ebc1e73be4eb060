import { spawn } from "node:child_process";
import { afterAll } from "vitest";
import { BIN, ROOT } from "./run.ts";

const servers = [];
afterAll(() => servers.forEach((server) => server.kill()));

/** Starts a program that prints an address and serves it until `stop` is called or the test file ends. */
export function serve(program, args, options = {}) {
  const server = spawn(program, args, { cwd: ROOT, ...options });
  servers.push(server);
  let output = "";
  return new Promise((resolve, reject) => {
    server.stderr.on("data", (chunk) => (output += chunk));
    server.stdout.on("data", (chunk) => {
      const url = /http:\/\/127\.0\.0\.1:\S+(?=\s)/.exec((output += chunk))?.[0];
      if (url) resolve({ url, output: () => output, stop: () => server.kill() });
    });
    server.on("close", () => reject(new Error(`The server ended: ${output}`)));
  });
}

/** Runs `dozen play` on a free port: `const { url } = await play("minesweeper", file)`. */
export const play = (...args) => serve(process.execPath, [BIN, "play", "--port", "0", ...args]);
