// Apart from program.ts, whose schema would bring zod into a game's worker.
import type { Program } from "./program.ts";

export const namesOf = (program: Program): string[] => program.flatMap((piece) => piece.names);
