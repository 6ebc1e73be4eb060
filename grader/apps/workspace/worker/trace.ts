import { traceCase } from "../../../core/checks/trace-case.ts";
import type { Sources } from "../../../core/model/place.ts";
import type { TracedCase, TraceRequest } from "../../../core/model/trace.ts";
import type { Session } from "./session.ts";

export function trace(
  { files, ...request }: TraceRequest & { files: Sources },
  { engine, suite, onStage }: Session,
): TracedCase {
  // The watchdog leaves an idle worker alone.
  onStage({ kind: "load" });
  return traceCase(engine, suite, files, request);
}
