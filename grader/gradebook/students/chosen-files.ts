// The files that TAs have chosen to have graded.
import type { Decision } from "../../core/model/decision.ts";
import type { Suite } from "../../core/model/suite.ts";
import { handedNames, wantedNames } from "../../core/model/wanted-files.ts";
import { choicesIn } from "../intake/choice.ts";
import { type Attempt, filesNamed } from "../store/attempts.ts";
import type { Member } from "./member.ts";

export interface ChosenFile {
  decision: Decision;
  typed: string;
  /** The whole path, if just one file fits what was typed. */
  path?: string;
  /** The file that it stands for, if that can be told. */
  wanted?: string;
}

/** Oldest first. A later choice replaces one of the same file, and one for the same wanted file or for none. */
export function chosenFiles({ decisions, attempts }: Member, suite: Suite): ChosenFile[] {
  const names = handedNames(suite.brief);
  const all = decisions.flatMap((decision): ChosenFile[] => {
    const { file: typed, as } = decision;
    if (typed === undefined) return [];
    const [first, another] = filesNamed(typed, attempts);
    const path = another ? undefined : first;
    const [only, second] = wantedNames(suite.brief);
    // A choice that was made before the assignment asked for an answer is of the one file of code.
    const unsaid = (): string | undefined => (path && standsFor(path, attempts, suite)) ?? (second ? undefined : only);
    const said = names.length === 1 ? names[0] : (as ?? unsaid());
    return [{ decision, typed, path, wanted: names.find((name) => name === said) }];
  });
  const isReplaced = (one: ChosenFile, at: number): boolean =>
    all
      .slice(at + 1)
      .some(({ wanted, path }) => !one.wanted || wanted === one.wanted || (path !== undefined && path === one.path));
  return all.filter((one, at) => !isReplaced(one, at));
}

/** The wanted file that the file at this whole path is, going by its own name and code. */
export function standsFor(path: string, attempts: Attempt[], suite: Suite): string | undefined {
  const attempt = attempts.find(({ key }) => path.startsWith(`${key}/`))!;
  const files = attempt.files.filter((file) => `${attempt.key}/${file.path}` === path);
  return [...choicesIn({ ...attempt, files }, suite).choices].find(([, { isGuess }]) => !isGuess)?.[0];
}
