#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from "commander";
import { SHAPES } from "../../authoring/scaffold/shapes.ts";
import { startWorkerEarly } from "../../hosts/node/spawn-worker.ts";
import { LANGUAGE_IDS } from "../../languages/language-id.ts";
import { languageShownBy } from "../../languages/languages.ts";
import { runCommandLine } from "./boundary.ts";

const languageOption = (byDefault: string = "the assignment's only one, or else typescript"): Option =>
  new Option("--language <name>", `the language (default: ${byDefault})`).choices(LANGUAGE_IDS);
const BY_FILE = "the file's, or the assignment's only one, or else typescript";

const program: Command = new Command("dozen")
  .description("Grades TypeScript and Python assignments and builds the kits that students start from.")
  .option("--course <dir>", "the course folder (default: this folder if it is a course, else the one in the package)")
  .configureHelp({ showGlobalOptions: true })
  // Each command gets --course among its own options.
  .hook("preAction", (_, command) => void command.setOptionValue("course", program.opts().course))
  .exitOverride();

program
  .command("check")
  .description("show the feedback on one student's work")
  .argument("[assignment]", "in a kit, leave out the assignment and the file")
  .argument("[file...]", 'the files or their folder, and then perhaps a part to show in full, or "style"')
  .addOption(languageOption(BY_FILE))
  .option("--json", "print the result as JSON")
  .option("--watch", "check again at every save")
  .action(async function () {
    const language = languageShownBy(this.args[1] ?? "");
    if (language) startWorkerEarly({ language: language.id });
    await (await import("./commands/check.ts")).check(this.args, this.opts());
  });

program
  .command("grade")
  .description("grade a class, or add to a grading folder and grade it again")
  .argument("<assignment>")
  .argument("[download...]", "LMS zips, or a folder with a file or folder for each student")
  .requiredOption("--out <dir>", "the grading folder, which remembers the options below")
  .addOption(languageOption())
  .option("--roster <csv>", "the LMS's gradebook export")
  .option("--item <name>", "the grade item, if the roster has several")
  .option("--groups <csv>", "who hands in together: columns group and student")
  .option("--no-groups", "forget that file")
  .option("--classroom <csv>", "GitHub Classroom's roster, which says whose each repository is")
  .option("--no-classroom", "forget that file")
  .option("--times <csv>", "when the work came: columns student and submitted, or Classroom's grades file")
  .option("--no-times", "forget that file")
  .option("--extensions <csv>", "students' own deadlines: columns student and due")
  .option("--no-extensions", "forget that file")
  .option("--due <time>", "the deadline, as 2026-03-07T23:59")
  .option("--timezone <zone>", "the zone of the LMS's times and of --due (default: this machine's)")
  .option("--show-hidden", "put the hidden cases in the reports")
  .option("--no-show-hidden", "take them out again")
  .option("--zero-missing", "give 0 for missing and late work, and upload it")
  .option("--no-zero-missing", "leave those out of the upload again")
  .option("--jobs <n>", "how many files to grade at once (this run only)")
  .option("--no-cache", "grade every file again, changed or not (this run only)")
  .action(async (name, downloads, options) => (await import("./commands/grade.ts")).grade(name, downloads, options));

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Left to itself, commander keeps the last and drops the others. */
function once(value: string, earlier?: string): string {
  if (earlier === undefined || earlier === value) return value;
  throw new InvalidArgumentError(`It was already given as "${earlier}". Give it once.`);
}

program
  .command("adjust")
  .description("record a TA's decision, and update the grading folder")
  .argument("<dir>", "the grading folder")
  .argument("<student>", "an id, a username or a whole name")
  .option("--why <text>", "the reason, for staff only; every decision needs one")
  .option("--part <id=points>", "set a part's points, or its level by name (repeatable)", collect)
  .option("--style <n>", "set the style mark, 0 or less", once)
  .option("--waive <rule>", "charge nothing for a style rule (repeatable)", collect)
  .option("--charge <rule>", "charge a style rule or a piece of advice (repeatable)", collect)
  .option("--due <time>", "give this student another deadline", once)
  .option("--is <roster-id>", "say whose work this is", once)
  .option("--file <path>", "choose which of the student's files is graded", once)
  .option("--as <name>", "with --file: which of the assignment's files it is", once)
  .option("--comment <text>", "add a comment to the student's report", once)
  .option("--line <[file:]n>", "put the comment beside this line of their code", once)
  .option("--keep", "keep the comment for reuse")
  .option("--deduct <[part=]points>", "keep it for reuse, with a deduction from a part or else from style", once)
  .option("--use <comment>", "give a reusable comment, by its number, its id or some of its words", once)
  .option("--ok", "confirm the marks and every earlier decision")
  .option("--hold", "keep the mark out of the upload")
  .addOption(new Option("--release", "end a hold").conflicts("hold"))
  .option("--only", "decide for this student alone, and not for their whole group")
  .option("--undo [n]", "take back the last decision that stands, or number n in the list", once)
  .option("--edit <n>", "with --comment: reword the comment of number n in the list", once)
  .option("--list", "list the student's decisions, and record nothing")
  .option("--who <name>", "who decided (default: your login name)")
  .action(async (dir, student, options) => (await import("./commands/adjust.ts")).adjust(dir, student, options));

program
  .command("comments")
  .description("list the reusable comments, or change one for everyone who has it")
  .argument("<dir>", "the grading folder")
  .argument("[comment]", "its number, its id, or some of its words")
  .option("--why <text>", "the reason, for staff only; every change needs one")
  .option("--comment <text>", "its new words", once)
  .option("--deduct <[part=]points>", "its new deduction, from a part or else from style; 0 makes it free", once)
  .option("--retire", "stop offering it in the review page; those who have it keep it")
  .option("--undo [n]", "take back the last change that stands, or number n in its list", once)
  .option("--who <name>", "who decided (default: your login name)")
  .action(async (dir, comment, options) => (await import("./commands/comments.ts")).comments(dir, comment, options));

program
  .command("review")
  .description("make the same decisions in a browser")
  .argument("<dir>", "the grading folder")
  .option("--section <name>", "start with this section's students")
  .option("--who <name>", "who decides (default: your login name)")
  .action(async (dir, options) => (await import("./commands/review.ts")).review(dir, options));

program
  .command("kit")
  .description("build the zip, or the one web page, that students start from")
  .argument("<assignment>")
  .requiredOption("--out <file>", "where to write it: a .zip, or with --web an .html")
  .addOption(languageOption())
  .addOption(
    new Option("--web", "build the workspace: one file that needs only a browser").conflicts(["update", "gradescope"]),
  )
  .option("--update", "leave out the student's file, to unzip over an old kit")
  .addOption(new Option("--gradescope", "build a Gradescope autograder instead").conflicts("update"))
  .action(async (assignment, options) => (await import("./commands/kit.ts")).kit(assignment, options));

program
  .command("play")
  .description("serve an assignment's game with a file's logic")
  .argument("<assignment>")
  .argument("[file]", "the student's file or folder (default: the starter's)")
  .addOption(languageOption(BY_FILE))
  .option("--level [name]", "the level to start on")
  .option("--port <number>", "the port to listen on, or 0 for any free one")
  .option("--open", "open the game in a browser")
  .action(async (assignment, file, options) => {
    const game = await (await import("./course.ts")).openGame(assignment, { ...options, file });
    await (await import("./commands/play.ts")).playGame(game, options);
  });

program
  .command("run")
  .description("run one of an assignment's terminal programs on a file, outside the sandbox")
  .argument("<assignment>")
  .argument("<program>", "its name in the assignment's game folder")
  .argument("[args...]", "the program's own arguments and options")
  .option("--file <file>", "the student's file or folder (default: the starter's)")
  .addOption(languageOption(BY_FILE))
  .allowUnknownOption()
  .action(async (assignment, name, args, options) => {
    const game = await (await import("./course.ts")).openGame(assignment, options);
    await (await import("./commands/run.ts")).runProgram(game, name, args);
  });

program
  .command("verify")
  .description("prove that an assignment's fixtures are right, and that they are enough")
  .argument("[assignment]", "leave it out to verify the whole course")
  .addOption(languageOption("all that it has"))
  .option("--json", "print the findings as JSON")
  .option("--watch", "verify an assignment again whenever its files change")
  .action(async (name, options) => (await import("./commands/verify.ts")).verifyCourse(name, options));

program
  .command("new")
  .description("start an assignment, and a course if there is none")
  .argument("<name>")
  .addOption(
    new Option("--shape <shape>", "the example to start from (default: functions)").choices(SHAPES).conflicts("from"),
  )
  .option("--from <assignment>", "copy this assignment instead of the small example")
  .addOption(
    new Option("--solution <file>", "make it from this solution, with a generated starter").conflicts([
      "from",
      "shape",
    ]),
  )
  .option("--tests <file>", "with --solution: its test file, each test of which becomes a check")
  .option("--provided <files...>", "with --solution: what it imports that students are given, and do not write")
  .addOption(languageOption("typescript, or with --from, all that it has"))
  .action(async (name, options) => (await import("./commands/new.ts")).newAssignment(name, options));

await runCommandLine(program);
