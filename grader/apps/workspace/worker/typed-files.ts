import type { Sources } from "../../../core/model/place.ts";
import type { Suite } from "../../../core/model/suite.ts";
import { type Source, sourceOf } from "../../play/student-code.ts";

/** The editor's texts, as they would be read from saved files. */
export function readTyped(files: Sources, suite: Suite): Source {
  const saved = Object.entries(files).map(([name, text]) => [name, { name, bytes: new TextEncoder().encode(text) }]);
  return sourceOf(suite, Object.fromEntries(saved));
}
