import type { Sources } from "../../../core/model/place.ts";
import { asSaved } from "../../../core/text/read-source.ts";
import type { StudentCode } from "../../play/runtime/protocol.ts";
import { sourceOf, studentCode } from "../../play/student-code.ts";
import type { Session } from "./session.ts";

export function gameCode(files: Sources, { engine, suite }: Session): StudentCode {
  return studentCode(engine.language, suite, sourceOf(suite, asSaved(files)));
}
