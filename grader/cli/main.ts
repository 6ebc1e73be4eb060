#!/usr/bin/env node
import { Command, Option } from "commander";
import { runCommandLine } from "./boundary.ts";

const program = new Command("dozen")
  .description("Grades TypeScript assignments and builds the kits that students start from.")
  .option("--course <dir>", "the course folder (default: this folder if it is a course, else the one in the package)")
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

program
  .command("check")
  .description("show one file's feedback")
  .argument("[assignment]", "in a kit, leave out the assignment and the file")
  .argument("[file]")
  .argument("[part]", 'a part to show in full, or "style"')
  .option("--json", "print the result as JSON")
  .option("--watch", "check again at every save")
  .action(async function () {
    await (await import("./check.ts")).check(this.args, this.optsWithGlobals());
  });

program
  .command("kit")
  .description("build the zip that students start from")
  .argument("<assignment>")
  .requiredOption("--out <file.zip>", "where to write it")
  .option("--update", "leave out the student's file, to unzip over an old kit")
  .addOption(new Option("--gradescope", "build a Gradescope autograder instead").conflicts("update"))
  .action(async (assignment, _, command) => (await import("./kit.ts")).kit(assignment, command.optsWithGlobals()));

program
  .command("play")
  .description("serve an assignment's game with a file's logic")
  .argument("<assignment>")
  .argument("[file]", "the student's file (default: the starter's)")
  .option("--level [name]", "the level to start on")
  .option("--port <number>", "the port to listen on, or 0 for any free one")
  .option("--open", "open the game in a browser")
  .action(async (assignment, file, options, command) => {
    const game = await (await import("./game.ts")).openGame(assignment, { ...command.optsWithGlobals(), file });
    await (await import("./play.ts")).playGame(game, options);
  });

program
  .command("run")
  .description("run one of an assignment's terminal programs on a file, outside the sandbox")
  .argument("<assignment>")
  .argument("<program>", "its name in the assignment's game folder")
  .argument("[args...]", "the program's own arguments and options")
  .option("--file <file>", "the student's file (default: the starter's)")
  .allowUnknownOption()
  .action(async (assignment, name, args, _, command) => {
    const game = await (await import("./game.ts")).openGame(assignment, command.optsWithGlobals());
    await (await import("./run.ts")).runProgram(game, name, args);
  });

program
  .command("verify")
  .description("prove that an assignment's fixtures are right, and that they are enough")
  .argument("[assignment]", "leave it out to verify the whole course")
  .option("--json", "print the findings as JSON")
  .action(async (name, _, command) => (await import("./verify.ts")).verifyCourse(name, command.optsWithGlobals()));

program
  .command("new")
  .description("start an assignment, and a course if there is none")
  .argument("<name>")
  .option("--from <assignment>", "copy this assignment instead of the small example")
  .action(async (name, _, command) => (await import("./new.ts")).newAssignment(name, command.optsWithGlobals()));

await runCommandLine(program);
