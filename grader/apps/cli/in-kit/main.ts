// A kit's command line. Whatever this reaches is bundled into every kit, so it knows nothing of courses.
import { Command } from "commander";
import { purposeFor, startWorkerEarly } from "../../../hosts/node/spawn-worker.ts";
import { pathsIn } from "../../../hosts/node/work-files.ts";
import { type Kit, ownKit } from "../../kit/open.ts";
import type { Game } from "../../play/student-module.ts";
import { runCommandLine } from "../boundary.ts";

const program = new Command("dozen")
  .description("Checks your file, and runs the game on it.")
  .enablePositionalOptions()
  .exitOverride();

program
  .command("check")
  .description("show what passes, and what to work on next")
  .argument("[part...]", 'a part to show in full, or "style"')
  .option("--json", "print the result as JSON")
  .option("--watch", "check again at every save")
  .action(async (words, options) => {
    const kit = ownKit();
    startWorkerEarly(purposeFor(kit.suite));
    await (await import("./check.ts")).checkInKit(kit, words, options);
  });

program
  .command("try")
  .description("run your file, and show what it prints")
  .argument("[args...]", "the arguments for your program")
  .helpOption(false)
  .allowUnknownOption()
  .passThroughOptions()
  .action(async (args) => (await import("./try.ts")).tryInKit(ownKit(), args));

program
  .command("play")
  .description("serve the game")
  .option("--level [name]", "the level to start on")
  .option("--port <number>", "the port to listen on")
  .option("--open", "open the game in a browser")
  .action(async (options) => (await import("../commands/play.ts")).playGame(gameIn(ownKit()), options));

program
  .command("run")
  .description("run one of the provided programs in this terminal")
  .argument("<program>")
  .argument("[args...]")
  .passThroughOptions()
  .action(async (name, args) => (await import("../commands/run.ts")).runProgram(gameIn(ownKit()), name, args));

program
  .command("gradescope", { hidden: true })
  .argument("<submission>")
  .argument("<results>")
  .action(async (from, to) => (await import("../commands/gradescope.ts")).gradeForGradescope(ownKit().suite, from, to));

function gameIn(kit: Kit): Game {
  return { ...kit, paths: pathsIn(kit.folder, kit.suite) };
}

void runCommandLine(program);
