import type { Limits, Suite } from "../core/model/suite.ts";
import type { Host, LoadedFixture, Runtime } from "../core/ports.ts";
import { type LanguageEntry, languageNamed, languageOf } from "./languages.ts";

/** The runtime of a suite's language. Its `loadFixture` takes the suite's judges, whatever their language. */
export async function startRuntimeFor(
  { brief, limits, judgesIn }: Pick<Suite, "brief" | "limits" | "judgesIn">,
  host: Host,
  heartbeat?: () => void,
): Promise<Runtime> {
  const own = await languageOf(brief.file).start(host, limits, heartbeat);
  if (!judgesIn) return own;
  const { loadFixture } = await startForeign(languageNamed(judgesIn), host, limits, heartbeat);
  return { load: (...args) => own.load(...args), loadFixture };
}

/** A runtime that serves a suite of another language. It is given every argument in its own terms. */
export async function startForeign(
  { start, terms }: LanguageEntry,
  host: Host,
  limits: Limits,
  heartbeat?: () => void,
): Promise<Runtime> {
  const runtime = await start(host, limits, heartbeat);
  const adopting = <T extends LoadedFixture>(loaded: T): T => ({
    ...loaded,
    call(name, call, options) {
      const given = Object.entries(call.given).map(([key, value]) => [key, terms.adopt(value)]);
      return loaded.call(name, { ...call, given: Object.fromEntries(given) }, options);
    },
  });
  return {
    load: (...args) => adopting(runtime.load(...args)),
    loadFixture: (program) => adopting(runtime.loadFixture(program)),
  };
}
