// memory.jsonl: what earlier runs published and which decisions they read, so that a later run can tell what has gone.
import { z } from "zod";
import { type Result, resultSchema } from "../../core/model/result.ts";
import { compareText, unique } from "../lists.ts";
import type { ClassFile } from "./class-file.ts";
import type { Folder } from "./folder.ts";
import { FORMAT, parseCached, parseJson, refuseNewer } from "./stored.ts";

const PATH = "memory.jsonl";

/** A mark that was in the upload, and all that it rested on. */
const pastMarkSchema = z.object({
  total: z.number(),
  /** The total before the deductions of reusable comments, where those took anything. */
  undeducted: z.number().optional(),
  /** A hash of the files' texts and of their lateness. */
  work: z.string(),
  /** The keys of the student's attempts. */
  attempts: z.array(z.string()),
  suite: z.string(),
  /** The hash of the fixtures' files, if it is known. */
  fixtures: z.string().optional(),
  /** The class's deadline and zone. */
  deadline: z.string(),
  /** The deadlines that the roster and --extensions have for this student or their group. */
  listedDue: z.string().optional(),
  /** A hash of the ids of their group's members. */
  group: z.string().optional(),
  /** The ids of the decisions that chose the work. */
  choices: z.array(z.string()),
  /** A hash of each decision that set points or costs. */
  settings: z.array(z.string()),
  /** The ids of the decisions that confirmed a fall, on the way to this mark. */
  confirmations: z.array(z.string()),
});
export type PastMark = z.infer<typeof pastMarkSchema>;

const rememberedSchema = z.object({
  format: z.literal(FORMAT),
  id: z.string(),
  /** By these a person is known again if the roster changes their id. */
  name: z.string(),
  keys: z.array(z.string()),
  /** Oldest first. An earlier mark is kept only while an undo could bring it back. */
  published: z.array(pastMarkSchema),
  /** The entries of their history, also any that decisions/ no longer has whole. */
  decisions: z.array(
    z.object({ id: z.string(), ending: z.string(), sender: z.string().optional(), label: z.string() }),
  ),
  /** The files in comments/ of the reusable comments that they have. */
  comments: z.array(z.string()).optional(),
  /** For an id that has gone: the ids that have come since. */
  successors: z.array(z.string()).optional(),
});
export type Remembered = z.infer<typeof rememberedSchema>;

export interface Memory {
  /** By the student's id. */
  students: Map<string, Remembered>;
  /** For a student who has no line, as in a folder of the first release: their result, as this command found it. */
  earlierResult(fileName: string): Result | undefined;
  /** class.json as this command found it. */
  earlierClassFile?: ClassFile;
  /** What has been made of those results, by the student's id. */
  inferred: Map<string, PastMark[]>;
}

/** A line that is cut or is a merge's marker is passed over, so that damage to this file stops nothing. */
export function readMemory(folder: Folder, earlierClassFile: ClassFile | undefined): Memory {
  const students = new Map<string, Remembered>();
  for (const line of folder.text(PATH)?.split("\n") ?? []) {
    const data = parseJson(line);
    refuseNewer(folder.path(PATH), data);
    const read = rememberedSchema.safeParse(data).data;
    if (read) students.set(read.id, merged(read, students.get(read.id)));
  }
  const earlierResult = (fileName: string): Result | undefined =>
    parseCached(folder.text(`results/${fileName}.json`), resultSchema);
  return { students, earlierResult, earlierClassFile, inferred: new Map() };
}

/** Of a conflict's two sides, the one that has read more decisions is the later. */
function merged(one: Remembered, other: Remembered | undefined): Remembered {
  if (!other) return one;
  const [earlier, later] = one.decisions.length < other.decisions.length ? [one, other] : [other, one];
  const decisions = new Map([...later.decisions, ...earlier.decisions].map((each) => [each.id, each]));
  const comments = (one.comments ?? other.comments) && unique([...(one.comments ?? []), ...(other.comments ?? [])]);
  return { ...later, decisions: [...decisions.values()], comments };
}

/** A line for each student, so that git can merge two TAs' work on different students. */
export function writeMemory(folder: Folder, students: Remembered[]): void {
  const lines = students.toSorted((a, b) => compareText(a.id, b.id)).map((each) => rememberedSchema.parse(each));
  folder.write(PATH, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}
