// Where a student's files break `mustNotUse` and `mustRecurse`.
import { type Analysis, isBroken, ownerOf, reachedFrom, shortName } from "../model/analysis.ts";
import type { Brief, Restriction } from "../model/suite.ts";
import { list, quote } from "../text/words.ts";
import { Ban, RECURSION } from "./ban.ts";
import type { BuiltIns, Code, CodeFile } from "./code.ts";
import { Meanings } from "./meanings.ts";
import { type Link, Reach, type Use } from "./reach.ts";

type Breach = NonNullable<Analysis["restricted"]>[number];

/** `read` gives the student's files and the provided modules, by name. */
export function withRestrictions(
  analysis: Analysis,
  brief: Brief,
  builtIns: BuiltIns,
  read: () => Map<string, CodeFile>,
): Analysis {
  const { restrictions } = brief;
  if (!restrictions) return analysis;
  try {
    const files = read();
    const meanings = new Meanings(files, builtIns);
    const submission = { analysis, brief, files, meanings, reach: new Reach(meanings, builtIns) };
    return { ...analysis, restricted: restrictions.flatMap((each) => new RestrictedPart(submission, each).breaches()) };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const message = "The code is nested too deeply to follow.";
    return { ...analysis, restricted: restrictions.map(({ part }) => ({ part, line: 1, message, unsure: true })) };
  }
}

interface Submission {
  analysis: Analysis;
  brief: Brief;
  files: Map<string, CodeFile>;
  meanings: Meanings;
  reach: Reach;
}

class RestrictedPart {
  private readonly roots: Code[];
  private readonly subject: string;

  constructor(
    private readonly submission: Submission,
    private readonly restriction: Restriction,
  ) {
    const { covers, part } = restriction;
    const { files, brief } = submission;
    this.roots =
      covers.length > 0 ? covers.flatMap((name) => this.codeOf(name)) : (files.get(brief.file)?.statements ?? []);
    this.subject = covers.length > 0 ? part : "This program";
  }

  breaches(): Breach[] {
    const { covers, mustNotUse, mustRecurse } = this.restriction;
    const { declared, unusable } = this.submission.analysis;
    if (covers.length > 0 && covers.every((name) => declared.get(name)?.stub || unusable.has(name))) return [];
    const all = [...mustNotUse.flatMap((text) => this.usesOf(text)), ...(mustRecurse ? this.noRecursion() : [])];
    const once = new Map(all.map((breach) => [`${breach.line} ${breach.message} ${breach.file}`, breach]));
    return [...once.values()].sort((a, b) => a.line - b.line);
  }

  /** What runs when a required name is used. For a class, that is every member. */
  private codeOf(name: string): Code[] {
    const { files, brief, analysis, meanings, reach } = this.submission;
    const owner = ownerOf(name);
    const term = files.get(analysis.declared.get(owner)?.file ?? brief.file)?.find(owner);
    if (!term || analysis.unusable.has(name)) return [];
    const own = meanings.of(term).flatMap((meaning) => {
      if (meaning.is !== "code" || !meaning.code.members) return meaning;
      if (name === owner) return [meaning, ...[...meaning.code.members.values()].flatMap((each) => meanings.of(each))];
      return shortName(name) === "constructor" ? meaning : meanings.declared(meaning.code, shortName(name));
    });
    return own.flatMap((meaning) => reach.runBy(meaning, "called"));
  }

  /** Whether it is one of these required names, or a member of one. */
  private isAmong(code: Code, names: string[]): boolean {
    return code.name !== undefined && (names.includes(code.name) || names.includes(ownerOf(code.name)));
  }

  private isOtherPart(code: Code): boolean {
    return this.isAmong(code, this.submission.brief.required) && !this.roots.includes(code);
  }

  /** For a program, all of its code is its own. */
  private readonly staysInPart = ({ to }: Link): boolean =>
    this.restriction.covers.length === 0 || !this.isOtherPart(to);

  private usesOf(text: string): Breach[] {
    const { brief, reach } = this.submission;
    const ban = new Ban(text, reach.builtIns);
    // Another part with the same ban pays for its own code. And one that this part must call is not its to choose.
    const excused = [
      ...brief.restrictions!.flatMap(({ covers, mustNotUse }) => (mustNotUse.includes(text) ? covers : [])),
      ...this.restriction.covers.flatMap((name) => brief.mustCall[name] ?? []),
    ];
    const isTaken = (link: Link): boolean =>
      link.strength !== "hunch" && (this.roots.includes(link.to) || !this.isAmong(link.to, excused));
    const isSure = (link: Link): boolean => isTaken(link) && link.strength === "sure" && this.staysInPart(link);
    const [sure, possible] = [reach.from(this.roots, isSure), reach.from(this.roots, isTaken)];
    const says = `${this.subject} may not use ${quote(text)}`;
    if (text === RECURSION) {
      const code = reach.recursing(sure, isSure);
      return code ? [this.at(code, code.line, `${says}, and this function calls itself.`)] : [];
    }

    const isInPlay = (code: Code): boolean =>
      code.isGiven || possible.has(code) || brief.required.some((name) => ownerOf(name) === code.name);
    const isBanned = ({ to, strength }: Link): boolean =>
      strength === "sure" && (to.isGiven || this.isOtherPart(to)) && !this.roots.includes(to) && ban.names(to);
    return [...possible]
      .filter(({ isGiven }) => !isGiven)
      .flatMap((code) => {
        const uses = reach.usesOf(code).map((use) => ({ use, line: use.line, match: ban.matches(use, isInPlay) }));
        const lines = [...uses.filter(({ match }) => match === "yes"), ...reach.linksOf(code).filter(isBanned)];
        const unsure = (line: number, message: string): Breach => ({ ...this.at(code, line, message), unsure: true });
        return [
          ...lines.map(({ line }) =>
            sure.has(code)
              ? this.at(code, line, `${says}, and this line does.`)
              : unsure(line, `${says}. This line does, in code that it may call.`),
          ),
          ...uses.flatMap(({ use, line, match }) => {
            if (match === "perhaps")
              return unsure(line, `${says}. This line uses that, or something else of its name.`);
            return this.isOpaque(use) ? unsure(line, "There is no telling what this line calls.") : [];
          }),
        ];
      });
  }

  private isOpaque(use: Use): boolean {
    if ("words" in use) return false;
    const { meaning, how } = use;
    if (meaning.is === "opaque") return how === "called";
    return (
      how !== "read" && meaning.is === "outside" && this.submission.reach.builtIns.opaque.has(meaning.path.join("."))
    );
  }

  private noRecursion(): Breach[] {
    const { reach, analysis } = this.submission;
    const { covers } = this.restriction;
    if (reach.recursing(reach.from(this.roots, this.staysInPart), () => true)) return [];
    const first = this.roots.find(({ isGiven, members }) => !isGiven && !members) ?? this.roots[0];
    if (!first) return [];
    const says = `${this.subject} must be recursive`;
    const all = reach.from(this.roots, () => true);
    const isUnfinished = (name: string): boolean =>
      analysis.unusable.has(name) || isBroken(name, analysis) || Boolean(analysis.declared.get(name)?.stub);
    const unfinished = [...reachedFrom(covers, analysis.declared)].filter(isUnfinished);
    const doubt =
      (reach.recursing(all, () => true) && "Only the code of another part that it calls is.") ||
      (unfinished.length > 0 && `It is not yet, but ${list(unfinished)} cannot be run as it stands.`) ||
      ([...all].some((code) => !code.isGiven && reach.usesOf(code).some((use) => this.isOpaque(use))) &&
        "There is no telling what it calls.");
    if (doubt) return [{ ...this.at(first, first.line, `${says}. ${doubt}`), unsure: true }];
    const message = `${says}: a function must call itself, directly or through another, and none here does.`;
    return [this.at(first, first.line, message)];
  }

  private at({ file }: Code, line: number, message: string): Breach {
    return { part: this.restriction.part, ...(file !== this.submission.brief.file && { file }), line, message };
  }
}
