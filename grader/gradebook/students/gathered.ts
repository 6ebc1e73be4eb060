import type { CommentFile } from "../comments/comment-files.ts";
import type { Filed } from "../decisions/decision-files.ts";
import type { Attempt } from "../store/attempts.ts";
import type { ClassFile } from "../store/class-file.ts";
import type { Memory } from "../store/memory.ts";
import type { Members } from "./member.ts";
import type { Clock } from "./timing.ts";

/** The grading folder's stored data. Everything else in it follows from these and the suite. */
export interface Stored {
  classFile: ClassFile;
  attempts: Map<string, Attempt>;
  decisions: Filed[];
  comments?: CommentFile[];
  memory: Memory;
}

/** The class, before anything is known of each member's files. */
export type Gathered = Stored & Omit<Members, "undone"> & { clock: Clock };
