import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { gradescopeKit, studentKit } from "../../kit/assemble.ts";
import { zip } from "../../kit/zip.ts";
import { DozenError } from "../../../core/model/errors.ts";
import { wantedNames } from "../../../core/model/wanted-files.ts";
import { list } from "../../../core/text/words.ts";
import type { LanguageId } from "../../../languages/language-id.ts";
import { findCourse, openSuite } from "../course.ts";

export interface KitOptions {
  course?: string;
  language?: LanguageId;
  out: string;
  update?: boolean;
  gradescope?: boolean;
}

export async function kit(assignment: string, options: KitOptions): Promise<void> {
  const { out, update, gradescope, language } = options;
  if (!/\.zip$/i.test(out)) throw new DozenError(`${out} is not the name of a zip. Try --out ${assignment}.zip.`);
  const course = findCourse(options.course);
  const suite = await openSuite(course, assignment, { language });
  const files = gradescope
    ? gradescopeKit(suite)
    : await studentKit(suite, join(course, "starter", assignment), { update });
  const bytes = await zip(files);
  mkdirSync(dirname(out), { recursive: true });
  await writeFileAtomic(out, Buffer.from(bytes)).catch((error) => Promise.reject(Object.assign(error, { path: out })));

  console.log(`Wrote ${out} (${(bytes.length / 1e6).toFixed(1)} MB, version ${suite.version}).`);
  if (gradescope)
    console.log("It holds the reference and the hidden cases. Upload it to Gradescope, and nowhere else.");
  else if (update)
    console.log(`It has no ${list(wantedNames(suite.brief), "or")}, so students can unzip it over their kit.`);
  else console.log("Give it to students. They unzip it and open START-HERE.html.");
}
