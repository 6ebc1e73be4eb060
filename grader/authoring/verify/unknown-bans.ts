// An entry of `mustNotUse` that names nothing forbids nothing, and no reference can show that.
import { definedNames } from "../../core/compile-files.ts";
import type { Problem } from "../../core/model/verification.ts";
import { givenFiles } from "../../core/model/wanted-files.ts";
import { RECURSION, wordsOfBan } from "../../core/restrictions/ban.ts";
import { nearMiss } from "../../core/text/near-miss.ts";
import { nodeHost } from "../../hosts/node/host.ts";
import type { Built } from "../build/build.ts";
import type { AssignmentFiles } from "../fixtures/files.ts";

export async function unknownBans({ plan, code, suite }: Built, files: AssignmentFiles): Promise<Problem[]> {
  const bans = plan.parts.flatMap(({ mustNotUse, at }) => mustNotUse.map((text) => ({ text, at: at("mustNotUse") })));
  if (bans.length === 0) return [];
  // One list may serve all the assignment's languages.
  const languages = await Promise.all(files.languages.map(({ load }) => load(nodeHost)));
  const given = Object.entries(givenFiles(suite.brief)).filter(([path]) => path.endsWith(code.entry.ending));
  const known = [
    RECURSION,
    ...languages.flatMap((language) => language.bannable()),
    ...Object.keys(suite.standIns ?? {}),
    ...given.flatMap(([path, text]) => [
      ...path.slice(0, -code.entry.ending.length).split("/"),
      ...definedNames(code.language, text),
      ...code.language.callables(text).map(({ name }) => name),
    ]),
  ];
  return bans.flatMap(({ text, at }) => {
    const mend = mendFor(text, known);
    return mend ? { ...at, message: `Dozen knows no "${text}", so it probably forbids nothing. ${mend}` } : [];
  });
}

/** Nothing, if it is known. A module's member is looked at only if `known` has some of that module's. */
function mendFor(text: string, known: string[]): string | undefined {
  if (known.includes(text.trim())) return undefined;
  const [first = "", member] = wordsOfBan(text).filter((word) => word !== "prototype");
  const members = known.filter((each) => each.startsWith(`${first}.`)).map((each) => each.slice(first.length + 1));
  const [word, choices] = member && members.length > 0 ? [member, members] : [first, known.flatMap(wordsOfBan)];
  if (choices.includes(word)) return undefined;
  const near = nearMiss(word, choices);
  if (near) return `Did you mean ${text.replace(word, near)}?`;
  return member ? "Check its spelling." : "If a library has it, write its module before it.";
}
