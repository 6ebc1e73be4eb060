#!/usr/bin/env node
import { Command } from "commander";
import { runCommandLine } from "./boundary.ts";

const program = new Command("dozen")
  .description("Grades TypeScript assignments and builds the kits that students start from.")
  .option("--course <dir>", "the course folder (default: this folder if it is a course, else the one in the package)")
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

await runCommandLine(program);
