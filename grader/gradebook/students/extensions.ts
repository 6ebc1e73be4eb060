// The extensions that come in a file, with --extensions.
import { placeOf, type RowProblem } from "../store/student-list.ts";
import type { ClassFile } from "../store/class-file.ts";
import { LONGEST_LIKELY_EXTENSION, readDeadline, showTime } from "./deadline.ts";
import { clashes, RowFinder } from "./list-rows.ts";
import type { Member } from "./member.ts";

/** Gives each member their row of the file, and says what is wrong with it or looks like a slip. */
export function grantExtensions(members: Member[], { lists, options }: ClassFile): RowProblem[] {
  const list = lists?.extensions;
  if (!list) return [];
  const { found, problems } = new RowFinder(members).rowsOf("extensions", list);
  for (const { member, row } of found) member.extensions.push({ due: row.value, place: placeOf(list, row) });

  const read = (due: string): ReturnType<typeof readDeadline> => readDeadline(due, options.timezone);
  const slipIn = (due: string): string | false => {
    const days = read(due).diff(read(options.due!), "days").days;
    if (days < 0) return "is before the class's deadline, and so extends nothing";
    if (days > LONGEST_LIKELY_EXTENSION) return `is ${Math.round(days)} days after the class's deadline`;
    return due.endsWith("T00:00") && "is at the very start of that day. For all of the day, leave the time out";
  };
  const slips =
    options.due === undefined
      ? [`${list.file} has no effect, since the class has no deadline. Give it with --due.`]
      : list.rows.flatMap((row) => {
          if (row.value === "") return `${placeOf(list, row)}: ${row.student[0]} has no date, and so no extension.`;
          const slip = slipIn(row.value);
          return slip ? `${placeOf(list, row)}: ${showTime(row.value)} ${slip}.` : [];
        });
  return [
    ...problems,
    ...clashes("extensions", list, found, "has two deadlines"),
    ...slips.map((message) => ({ kind: "extensions" as const, message, isFatal: false })),
  ];
}
