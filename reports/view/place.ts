import type { Place } from "../../grader/core/model/place.ts";
import type { ShownFiles } from "../../grader/core/model/shown-files.ts";
import { clip, printable } from "../wording.ts";

const LONGEST_SOURCE_LINE = 160;

export interface QuotedLine extends Place {
  /** "line 7", or where there are several files, "utils.ts, line 7". */
  at: string;
  /** The same, to open a sentence. */
  opening: string;
  /** Its text, less the indentation. Empty if the result holds no file. */
  source: string;
}

export type QuotedMessage = QuotedLine & { message: string };

/** The name to give a place's file. Nothing if there is only the one. */
export function fileNameOf({ file }: Pick<Place, "file">, result: ShownFiles): string | undefined {
  const name = file ?? (result.otherFiles?.length ? result.file?.name : undefined);
  return name && printable(name);
}

export function quoteLine({ file, line }: Place, result: ShownFiles): QuotedLine {
  const handedIn = file === undefined ? result.file : result.otherFiles?.find(({ name }) => name === file);
  const source = handedIn?.text.split(/\r\n?|\n/, line)[line - 1] ?? "";
  const name = fileNameOf({ file }, result);
  const at = name ? `${name}, line ${line}` : `line ${line}`;
  return {
    ...(file && { file }),
    line,
    at,
    opening: name ? at : `Line ${line}`,
    source: printable(clip(source.trim(), LONGEST_SOURCE_LINE)),
  };
}

export function quoteMessage(place: Place, message: string, result: ShownFiles): QuotedMessage {
  return { ...quoteLine(place, result), message: printable(message) };
}
