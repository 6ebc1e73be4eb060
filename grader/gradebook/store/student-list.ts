import { z } from "zod";

const listRowSchema = z.object({
  /** As a spreadsheet numbers it. */
  row: z.number(),
  /** The cells that name the student, best first. */
  student: z.array(z.string()),
  /** Their group, their GitHub login, or a time in ISO 8601. It is empty where the file has none. */
  value: z.string(),
  /** Only GitHub Classroom's files have these. */
  login: z.string().optional(),
  team: z.string().optional(),
  repository: z.string().optional(),
  /** Whom the row meant when the file was given, so that it outlasts a change to their id or to their name. */
  meant: z.object({ id: z.string(), name: z.string().optional() }).optional(),
});
export type ListRow = z.infer<typeof listRowSchema>;

const studentListSchema = z.object({ file: z.string(), rows: z.array(listRowSchema) });
/** A file that says one thing about each of some students. */
export type StudentList = z.infer<typeof studentListSchema>;

/** By the option that gives each. */
export const studentListsSchema = z.object({
  groups: studentListSchema.optional(),
  extensions: studentListSchema.optional(),
  times: studentListSchema.optional(),
  classroom: studentListSchema.optional(),
});
export type StudentLists = z.infer<typeof studentListsSchema>;
export type ListKind = keyof StudentLists;
export const LIST_KINDS: ListKind[] = studentListsSchema.keyof().options;

/** What is wrong with a row. */
export interface RowProblem {
  kind: ListKind;
  message: string;
  /** The file is refused for it when it is given. A later roster can bring one about too, and that is only told. */
  isFatal: boolean;
}

export function placeOf({ file }: StudentList, { row }: Pick<ListRow, "row">): string {
  return `${file}, row ${row}`;
}
