// Follows a term through variables, imports and members, to what it stands for.
import { groupBy } from "../model/group-by.ts";
import { MOST_NAMESAKES } from "../several-files/outline.ts";
import type { BuiltIns, Code, CodeFile, Term } from "./code.ts";

export type Meaning =
  /** With `isGuess`, it may as well be another of its name. */
  | { is: "code"; code: Code; isGuess?: boolean }
  /** A function that was handed to another, whose result may well call it. */
  | { is: "wrapped"; code: Code }
  /** A statement that sets a variable on the way. */
  | { is: "setter"; code: Code }
  | { is: "instance"; code: Code }
  | { is: "outside"; path: string[] }
  | { is: "file"; file: string }
  /** A member of what is `plain` or unknown. It is the language's own, unless it is that of one of the `rivals`. */
  | { is: "method"; name: string; ofPlain: boolean; rivals: Code[] }
  /** It could be anything at all. */
  | { is: "opaque" }
  | { is: "plain" }
  /** `isHeld`: it came out of a member, and so is likelier to be one of the program's own objects. */
  | { is: "unknown"; isHeld?: boolean };

const MOST_MEANINGS = 64;

export class Meanings {
  private readonly known = new Map<Term, Meaning[]>();
  private readonly offers = new Map<string, Term | undefined>();
  private readonly fields: Map<string, [string, Term][]>;
  private readonly owners: Map<string, { name: string; code: Code }[]>;

  constructor(
    private readonly files: Map<string, CodeFile>,
    private readonly builtIns: BuiltIns,
  ) {
    const all = [...files.values()];
    this.fields = groupBy(
      all.flatMap(({ fields }) => fields),
      ([name]) => name,
    );
    const classes = all.flatMap(({ classes }) => classes);
    this.owners = groupBy(
      classes.flatMap((code) => [...code.members!.keys()].map((name) => ({ name, code }))),
      ({ name }) => name,
    );
  }

  /** A term that is defined by itself, as in `node = node.next`, gains nothing by that. */
  of(term: Term): Meaning[] {
    if (!this.known.has(term)) {
      this.known.set(term, []);
      this.known.set(term, [...new Set(this.find(term))].slice(0, MOST_MEANINGS));
    }
    return this.known.get(term)!;
  }

  /** A class, and all the program's classes that it inherits from. */
  lineage(code: Code): Code[] {
    const classes = new Set([code]);
    for (const each of classes) {
      for (const base of this.ofAll(each.leadsTo()))
        if (base.is === "code" && base.code.members) classes.add(base.code);
    }
    return [...classes];
  }

  /** What a class declares under a name, or inherits. */
  declared(code: Code, name: string): Meaning[] {
    const term = this.lineage(code)
      .map(({ members }) => members!.get(name))
      .find(Boolean);
    return term ? this.of(term) : [];
  }

  private ofAll(terms: Term[]): Meaning[] {
    return terms.flatMap((term) => this.of(term));
  }

  private find(term: Term): Meaning[] {
    switch (term.is) {
      case "variable":
        return [
          ...this.ofAll(term.values()),
          ...(term.setBy?.() ?? []).map((code) => ({ is: "setter" as const, code })),
        ];
      case "outside":
        return [{ is: "outside", path: term.path.filter((word) => !this.builtIns.silent.has(word)) }];
      case "instance":
        return this.of(term.of).map((type) => this.instanceOf(type));
      case "offered": {
        const found = term.files.flatMap((file) => this.inFile(file, term.name));
        return found.length > 0 ? found : this.of(term.otherwise);
      }
      case "member":
        return this.memberOf(term);
      case "result":
        return [
          ...this.of(term.of).flatMap((called) => this.resultOf(called)),
          ...this.ofAll(term.args).flatMap((arg) =>
            arg.is === "code" ? { is: "wrapped" as const, code: arg.code } : [],
          ),
        ];
      default:
        return [term];
    }
  }

  private inFile(file: string, name: string): Meaning[] {
    const key = `${file}/${name}`;
    if (!this.offers.has(key)) {
      // A folder offers its files.
      const inside = [...this.files.keys()].find((path) => path.startsWith(`${key}.`));
      this.offers.set(
        key,
        this.files.has(file) ? this.files.get(file)!.find(name) : { is: "file", file: inside ?? key },
      );
    }
    const term = this.offers.get(key);
    return term ? this.of(term) : [];
  }

  private instanceOf(type: Meaning): Meaning {
    if (type.is === "code" && type.code.members) return { is: "instance", code: type.code };
    if (type.is === "setter") return type;
    return {
      is: type.is === "outside" && type.path.some((word) => this.builtIns.types.has(word)) ? "plain" : "unknown",
    };
  }

  private resultOf(called: Meaning): Meaning[] {
    if (called.is !== "code" || called.code.members) return called.is === "setter" ? [] : [this.instanceOf(called)];
    // Whatever it returns, it has been reached by the call.
    return this.ofAll(called.code.leadsTo()).filter(({ is }) => is !== "setter" && is !== "method");
  }

  private memberOf({ of, name, isSpelt }: Extract<Term, { is: "member" }>): Meaning[] {
    const objects = this.of(of).filter(({ is }) => is !== "setter" && is !== "wrapped");
    if (objects.length === 0) objects.push({ is: "unknown", isHeld: true });
    if (name === undefined) return objects.flatMap((object) => this.anyMember(object, isSpelt));
    const own = objects.flatMap((object) => (object.is === "instance" ? object.code : []));
    return objects.flatMap((object): Meaning[] => {
      if (object.is === "outside") return this.find({ is: "outside", path: [...object.path, name] });
      if (object.is === "opaque") return [object];
      if (object.is === "file") return this.inFile(object.file, name);
      if (object.is === "plain") return [{ is: "method", name, ofPlain: true, rivals: own }];
      if (object.is === "instance" || (object.is === "code" && object.code.members))
        return this.ownMember(object.code, name);
      if (object.is !== "unknown" && this.builtIns.callers.has(name)) return [object];
      const isHeld = object.is === "method" || (object.is === "unknown" && object.isHeld);
      // What is known to be an object of the program's at one time is taken for one always.
      return this.memberOfUnknown(name, isHeld || own.length > 0);
    });
  }

  private anyMember(object: Meaning, isSpelt = false): Meaning[] {
    const { members } = object.is === "instance" || object.is === "code" ? object.code : {};
    if (members) return this.ofAll([...members.values()]).map((member) => guessed(member));
    const isOpaque = object.is === "file" || (object.is === "outside" && object.path.length <= 1) || isSpelt;
    return [isOpaque ? { is: "opaque" } : { is: "unknown" }];
  }

  private ownMember(code: Code, name: string): Meaning[] {
    const declared = this.declared(code, name).map((each) =>
      each.is === "unknown" ? { ...each, isHeld: true } : each,
    );
    const found = [...declared, ...this.assigned(name)];
    if (found.length > 0) return found;
    const isDerived = this.lineage(code).some((each) => this.ofAll(each.leadsTo()).some(({ is }) => is === "outside"));
    if (isDerived && this.builtIns.methods.has(name)) return [{ is: "method", name, ofPlain: true, rivals: [] }];
    return [...this.namesakes(name), { is: "unknown", isHeld: true }];
  }

  private memberOfUnknown(name: string, isLikelyOwn: boolean): Meaning[] {
    const rivals = (this.owners.get(name) ?? []).map(({ code }) => code);
    const own = [...this.namesakes(name), ...this.assigned(name)];
    const isTaken =
      rivals.length > 0 ? isLikelyOwn || !this.isBuiltIn(name) : this.fields.has(name) && !this.isBuiltIn(name);
    return [...own, isTaken ? { is: "unknown", isHeld: true } : { is: "method", name, ofPlain: false, rivals }];
  }

  private isBuiltIn(member: string): boolean {
    return this.builtIns.methods.has(member) || this.builtIns.properties.has(member);
  }

  private namesakes(name: string): Meaning[] {
    const owners = (this.owners.get(name) ?? []).slice(0, MOST_NAMESAKES);
    const members = this.ofAll(owners.map(({ code }) => code.members!.get(name)!));
    return owners.length === 1 && !this.isBuiltIn(name) ? members : members.map((member) => guessed(member));
  }

  private assigned(name: string): Meaning[] {
    const values = (this.fields.get(name) ?? []).map(([, value]) => this.of(value));
    // What is used to set a member is told where that is done.
    const known = values.flat().filter(({ is }) => is === "instance" || is === "plain" || is === "code");
    if (values.length === 0 || (known.length > 0 && known.length === values.flat().length)) return known;
    // A link to another object is at times to nothing, as a list seldom is.
    return [...known, { is: "unknown", isHeld: values.some(({ length }) => length === 0) }];
  }
}

const guessed = (meaning: Meaning): Meaning => (meaning.is === "code" ? { ...meaning, isGuess: true } : meaning);
