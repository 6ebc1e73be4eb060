// What the server gives the page for parts that are marked by hand.
import { readFileSync } from "node:fs";
import { Hono } from "hono";
import MarkdownIt from "markdown-it";
import { endingOf } from "../../core/choose-file.ts";
import { shortName } from "../../core/model/analysis.ts";
import { DozenError } from "../../core/model/errors.ts";
import type { StudentRecord } from "../../core/model/overview.ts";
import { filesIn } from "../../core/model/shown-files.ts";
import type { ManualPart } from "../../core/model/suite.ts";
import type { Gradebook } from "../../gradebook/gradebook.ts";
import { lineAnchor, type Listing, listing, PROSE } from "../../../reports/view/listing.ts";
import { printable } from "../../../reports/wording.ts";

/** HTML, links and pictures stay as they were typed, so that an answer can hide nothing and lead nowhere. */
const markdown = new MarkdownIt({ html: false, breaks: true }).disable(["link", "image", "reference", "autolink"]);

interface AnswerView {
  file: string;
  anchor: string;
  notes: string[];
  html: string | undefined;
  text: string | undefined;
  numbered: (Listing & { hasComments: boolean }) | undefined;
  /** The name to save it under, if it is there and cannot be shown. */
  download: string | undefined;
}

const answerAnchor = (index: number): string => `answer-${index}`;

/** `commented` has the listings of those that have comments on their lines. */
export function answerViews({ result, answers }: StudentRecord, commented: Listing[]): AnswerView[] {
  return (result.answers ?? []).map(({ file, name = "", text, problem }, index) => {
    const { path, notes } = answers[file];
    const own = commented.find((each) => each.file === file);
    const shown = text && printable(text);
    const isMarkdown = [file, name].some((each) => endingOf(each) === ".md");
    return {
      file,
      anchor: answerAnchor(index),
      notes: [problem ?? [], notes].flat().map(printable),
      html: shown && isMarkdown ? markdown.render(shown) : undefined,
      text: shown,
      numbered: text ? { ...(own ?? listing({ file, name, text }, PROSE)), hasComments: !!own } : undefined,
      download: path && !shown ? file.replace(/\.\w+$/, endingOf(name)) : undefined,
    };
  });
}

/** For each part, the id of its answer or of the line on which its code starts. */
export function manualStarts({ result }: StudentRecord, parts: ManualPart[] = []): Record<string, string> {
  const startOf = ({ file, covers = [] }: ManualPart): string => {
    const answer = result.answers?.findIndex((each) => each.file === file) ?? -1;
    if (answer >= 0) return answerAnchor(answer);
    const files = filesIn(result);
    const places = covers.flatMap((name) =>
      files.map(({ file, text }) => ({ file, line: text.split("\n").findIndex(declares(shortName(name))) + 1 })),
    );
    const top = { file: files.find((each) => each.file === file)?.file, line: 1 };
    return lineAnchor(places.find(({ line }) => line > 0) ?? top);
  };
  return Object.fromEntries(parts.map((part) => [part.id, startOf(part)]));
}

/** It only says where to scroll, so it need not parse, and works on code that does not compile. */
function declares(name: string): (line: string) => boolean {
  const word = name.replaceAll("$", "\\$");
  const declared = new RegExp(`\\b(function|def|const|let) +${word}\\b|^[ \\t]+(\\w+ ){0,2}${word}\\(.*\\{$`);
  return (line) => declared.test(line.slice(0, 200)) && !/^\s*(\/\/|\/?\*|#|if |while )/.test(line);
}

export function answerRoutes(book: Gradebook): Hono {
  return new Hono().get("/answer", async ({ body, req }) => {
    const { id = "", file = "" } = req.query();
    const { path } = (await book.student(id)).answers[file] ?? {};
    if (!path) throw new DozenError("That answer is not there. Reload this page.");
    const headers = { "Content-Type": "application/octet-stream", "Content-Disposition": "attachment" };
    return body(readFileSync(path), 200, headers);
  });
}
