// Starts the program whose path is the first argument, so that no student meets a stack trace.
import { pathToFileURL } from "node:url";
import { showProblem, StudentError } from "./game.ts";

process.on("uncaughtException", (error) => {
  showProblem(error instanceof StudentError ? error : `The program could not go on. ${error}`);
  process.exit(error instanceof StudentError ? 1 : 2);
});
// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

// The program finds its own path and arguments where Node would have put them.
process.argv.splice(1, 1);
await import(pathToFileURL(process.argv[1]).href);
