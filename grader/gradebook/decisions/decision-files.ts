import { parse } from "node:path";
import { textOf } from "../../engine/read-source.ts";
import { type Decision, decisionFileSchema } from "../../model/decision.ts";
import { DozenError } from "../../model/errors.ts";
import { readDeadline } from "../students/deadline.ts";
import { markedName, safeName } from "../intake/file-names.ts";
import type { Folder } from "../store/folder.ts";
import { checkStored, FORMAT, refuseConflict } from "../store/stored.ts";

/** A decision, with the id of the student whose file it is in. */
export interface Filed {
  student: string;
  decision: Decision;
}

const MEND = "Mend it in an editor (docs/ta.md shows the format); nothing was changed.";
const HEADING = " A TA's decisions, oldest first. After editing this by hand, run dozen grade again.";

/** What was in each file when it was last read, by its name. Parsing YAML is slow. */
export type KnownDecisions = Map<string, { bytes: Buffer; filed: Filed[] }>;

/** All the decisions in the folder. One that cannot be read stops the command, since to go on would drop it. */
export async function readDecisions(folder: Folder, known: KnownDecisions = new Map()): Promise<Filed[]> {
  const filed: Filed[] = [];
  for (const name of folder.list("decisions").filter((each) => /^[^.].*\.ya?ml$/i.test(each))) {
    const bytes = folder.bytes(`decisions/${name}`)!;
    if (!known.get(name)?.bytes.equals(bytes)) {
      known.set(name, { bytes, filed: await parseDecisions(folder.path(`decisions/${name}`), bytes) });
    }
    filed.push(...known.get(name)!.filed);
  }
  return filed;
}

async function parseDecisions(path: string, bytes: Uint8Array): Promise<Filed[]> {
  const stem = parse(path).name.normalize();
  const document = await parseYaml(path, bytes);
  const { student = stem, decisions } = checkStored(path, document.toJS(), decisionFileSchema, MEND);
  if (![student, safeName(student), markedName(student)].includes(stem)) {
    throw new DozenError(
      `${path} holds decisions for ${student}, so it may be a second copy made by a synced drive. ` +
        `Move its decisions into ${safeName(student)}.yaml, and delete it.`,
    );
  }
  for (const { due } of decisions) if (due !== undefined) checkDue(path, due);
  // An entry that a TA copied from another student's file is meant for this student, and must not go back there.
  return decisions.map((each) => ({
    student,
    decision: each.about === student ? each : { ...each, sender: undefined },
  }));
}

/** Adds a decision to each student's file, all or none. A TA's own comments and layout in the file are kept. */
export async function appendDecisions(folder: Folder, added: (Filed & { fileName: string })[]): Promise<void> {
  const { Document, isSeq } = await import("yaml");
  const files = new Map<string, string>();
  for (const { student, fileName, decision } of added) {
    const path = `decisions/${fileName}.yaml`;
    const bytes = folder.bytes(path);
    const document = bytes
      ? await parseYaml(folder.path(path), bytes)
      : Object.assign(new Document({ format: FORMAT, student, decisions: [] }), { commentBefore: HEADING });
    const list = document.get("decisions");
    if (!isSeq(list)) throw new DozenError(`${folder.path(path)} has no list of decisions. ${MEND}`);
    list.flow = false;
    list.add(document.createNode(decision));
    files.set(path, document.toString({ lineWidth: 0 }));
  }
  folder.save(files);
}

/** The libraries are loaded only for a class that has decisions. */
async function parseYaml(path: string, bytes: Uint8Array): Promise<import("yaml").Document> {
  const { parseDocument } = await import("yaml");
  const text = textOf(bytes);
  if (text.includes("\uFFFD")) throw new DozenError(`${path} has letters that are not Unicode. Save it as UTF-8.`);
  refuseConflict(path, text);
  const document = parseDocument(text.replace(/\r\n?/g, "\n"));
  const [error] = document.errors;
  if (error) throw new DozenError(`${path} is not valid YAML: ${error.message.split(/:?\n/)[0]}. ${MEND}`);
  return document;
}

function checkDue(path: string, due: string): void {
  try {
    readDeadline(due, "UTC");
  } catch (error) {
    throw new DozenError(`${path}: ${(error as Error).message}`);
  }
}
