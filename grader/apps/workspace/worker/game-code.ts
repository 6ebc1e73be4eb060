import type { Sources } from "../../../core/model/place.ts";
import type { StudentCode } from "../../play/runtime/protocol.ts";
import { studentCode } from "../../play/student-code.ts";
import type { Session } from "./session.ts";
import { readTyped } from "./typed-files.ts";

export function gameCode(files: Sources, { engine, suite }: Session): StudentCode {
  return studentCode(engine.language, suite, readTyped(files, suite));
}
