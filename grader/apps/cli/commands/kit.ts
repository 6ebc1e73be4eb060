import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { gradescopeKit, picturesLeftOut, studentKit, webKit } from "../../kit/assemble.ts";
import { zip } from "../../kit/zip.ts";
import { DozenError } from "../../../core/model/errors.ts";
import { handedNames } from "../../../core/model/wanted-files.ts";
import { list } from "../../../core/text/words.ts";
import type { LanguageId } from "../../../languages/language-id.ts";
import { findCourse, openSuite } from "../course.ts";

export interface KitOptions {
  course?: string;
  language?: LanguageId;
  out: string;
  web?: boolean;
  update?: boolean;
  gradescope?: boolean;
}

export async function kit(assignment: string, options: KitOptions): Promise<void> {
  const { out, web, update, gradescope, language } = options;
  refuseName(assignment, options);
  const course = findCourse(options.course);
  const suite = await openSuite(course, assignment, { language });
  const starter = join(course, "starter", assignment);
  const bytes = web
    ? await webKit(suite, starter)
    : await zip(gradescope ? gradescopeKit(suite) : await studentKit(suite, starter, { update }));
  mkdirSync(dirname(out), { recursive: true });
  await writeFileAtomic(out, Buffer.from(bytes)).catch((error) => Promise.reject(Object.assign(error, { path: out })));

  console.log(`Wrote ${out} (${(bytes.length / 1e6).toFixed(1)} MB, version ${suite.version}).`);
  if (gradescope)
    console.log("It holds the reference and the hidden cases. Upload it to Gradescope, and nowhere else.");
  else if (update)
    console.log(`It has no ${list(handedNames(suite.brief), "or")}, so students can unzip it over their kit.`);
  else if (web) console.log("Give it to students. They open it in a browser, and need nothing else.");
  else console.log("Give it to students. They unzip it and open START-HERE.html, which leads to the workspace.");
  for (const address of gradescope ? [] : await picturesLeftOut(suite, starter)) {
    console.error(
      `The workspace cannot show the handout's picture ${address}. Put it in starter/${assignment}/, and link to it there.`,
    );
  }
}

function refuseName(assignment: string, { out, web, update, gradescope }: KitOptions): void {
  const isPage = /\.html?$/i.test(out);
  if (web ? isPage : /\.zip$/i.test(out)) return;
  if (web) throw new DozenError(`${out} is not the name of a web page. Try --out ${assignment}.html.`);
  const orWeb = isPage && !update && !gradescope ? ", or add --web for the workspace" : "";
  throw new DozenError(`${out} is not the name of a zip. Try --out ${assignment}.zip${orWeb}.`);
}
