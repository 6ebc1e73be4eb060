import { runGameProgram } from "../../play/program.ts";
import type { Game } from "../../play/student-module.ts";

/** Runs one of an assignment's terminal programs, and exits as it did. */
export async function runProgram(game: Game, program: string, args: string[]): Promise<void> {
  process.exitCode = await runGameProgram(game, program, args);
}
