import type { Document } from "yaml";
import { type Decision, decisionFileSchema } from "../../core/model/decision.ts";
import { DozenError } from "../../core/model/errors.ts";
import { digest } from "../../core/text/digest.ts";
import { type CommentFile, contentsOf } from "../comments/comment-files.ts";
import { markedName, safeName } from "../intake/file-names.ts";
import type { Folder } from "../store/folder.ts";
import { FORMAT } from "../store/stored.ts";
import { readDeadline } from "../students/deadline.ts";
import { MEND, parseYaml, readYaml } from "./yaml.ts";

/** A decision, and where it is kept. */
export interface Filed {
  /** It outlasts an edit by hand of what was decided. */
  id: string;
  /** The name of the file in decisions/. */
  file: string;
  /** The id of the student whose file that is. */
  student: string;
  /** The part whose marks that file has, if it is not the student's main one. */
  part?: string;
  /** Only the file's name says whose it is. */
  isUnsigned?: boolean;
  decision: Decision;
}

/** Notepad adds .txt. */
const ENDING = /\.ya?ml(\.txt)?$/i;
const HEADING = " A TA's decisions, oldest first. After editing this by hand, run dozen grade again.";

/** What was in each file when it was last read, by its name. Parsing YAML is slow. */
export type KnownDecisions = Map<string, { bytes: Buffer; filed: Filed[] }>;

/** All the decisions in the folder. One that cannot be read stops the command, since to go on would drop it. */
export async function readDecisions(folder: Folder, known: KnownDecisions = new Map()): Promise<Filed[]> {
  const filed: Filed[] = [];
  for (const file of folder.list("decisions").filter((name) => ENDING.test(name) && !name.startsWith("."))) {
    const bytes = folder.bytes(`decisions/${file}`)!;
    if (!known.get(file)?.bytes.equals(bytes)) {
      known.set(file, { bytes, filed: await parseDecisions(folder.path(`decisions/${file}`), file, bytes) });
    }
    filed.push(...known.get(file)!.filed);
  }
  return filed;
}

async function parseDecisions(path: string, file: string, bytes: Uint8Array): Promise<Filed[]> {
  const content = await readYaml(path, bytes, decisionFileSchema);
  if (!content) return [];
  const stem = file.replace(ENDING, "").normalize();
  const { student = stem, part, decisions } = content;
  const stems = [student, safeName(student), markedName(student)].map((name) => stemFor(name, part));
  if (!stems.includes(stem)) throw secondCopy(path, student, part);
  for (const { due } of decisions) if (due !== undefined) checkDue(path, due);

  // After a merge that kept both sides, an entry that both had is there twice.
  const distinct = new Map(decisions.map((each, at) => [each.when ? JSON.stringify(each) : at, each]));
  const ids = new Set<string>();
  return [...distinct.values()].map((each) => {
    let id = idOf(student, each);
    while (ids.has(id)) id = digest(id);
    ids.add(id);
    // An entry that a TA copied from another student's file is meant for this student, and must not go back there.
    const decision = each.about === student ? each : { ...each, sender: undefined, via: undefined };
    return { id, file, student, ...(part && { part }), isUnsigned: content.student === undefined, decision };
  });
}

/** A part that is marked by hand has a file of its own, so that TAs who mark different parts never write the same one. */
export function stemFor(fileName: string, part: string | undefined): string {
  return part === undefined ? fileName : `${fileName}~${safeName(part)}`;
}

export function idOf(student: string, { when, why }: Decision): string {
  return digest([student, when ?? why]);
}

/** A hash of what Dozen writes last in an entry, which tells one that was cut short from one that a TA has edited. */
export function hashOfEnd({ about, sender, newest, seen }: Decision): string {
  return digest([about, sender, newest, seen !== undefined]).slice(0, 6);
}

export function secondCopy(path: string, student: string, part?: string): DozenError {
  return new DozenError(
    `${path} holds decisions for ${student}, so it may be a second copy made by a synced drive. ` +
      `Move its decisions into ${stemFor(safeName(student), part)}.yaml, and delete it.`,
  );
}

/** Adds each decision to its file, all or none. A TA's own comments and layout in the file are kept. */
export async function appendDecisions(folder: Folder, added: Filed[], kept: CommentFile[] = []): Promise<void> {
  const { Document, isSeq } = await import("yaml");
  // A reusable comment takes its place before any use of it.
  const files = contentsOf(kept);
  for (const { student, part, file, decision } of added) {
    const path = `decisions/${file}`;
    const document: Document = (await parseYaml(folder.path(path), folder.bytes(path) ?? new Uint8Array())).document;
    if (document.toJS() === null) {
      document.contents = new Document({ format: FORMAT, student, part }).contents;
      document.commentBefore ??= HEADING;
    }
    if (!document.get("decisions")) document.set("decisions", document.createNode([]));
    const list = document.get("decisions");
    if (!isSeq(list)) throw new DozenError(`${folder.path(path)} has no list of decisions. ${MEND}`);
    list.flow = false;
    list.add(document.createNode({ who: decision.who, when: decision.when, ...decision }));
    files.set(path, document.toString({ lineWidth: 0 }));
  }
  folder.save(files);
}

function checkDue(path: string, due: string): void {
  try {
    readDeadline(due, "UTC");
  } catch (error) {
    throw new DozenError(`${path}: ${(error as Error).message}`);
  }
}
