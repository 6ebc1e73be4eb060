import { simplify, simpleWords } from "../../core/text/simplify.ts";
import { unique } from "../lists.ts";
import { bareId, type Person } from "./roster.ts";

const spaced = (name: string): string => simpleWords(name).join(" ");
const lastWordFirst = (name: string): string => name.replace(/^(.+) (\S+)$/, "$2 $1");
const loose = (key: string): string => key.toLowerCase().replace(/^0+(?=\d+$)/, "");

/** Finds people on a roster. Each search gives all who fit its strictest test that anybody fits. */
export class Directory {
  readonly #index = new Map<string, Person[]>();

  constructor(people: Person[]) {
    for (const person of people) {
      const { id, keys, name, familyFirst } = person;
      const logins = keys.map((key) => key.replace(/@.*/, ""));
      const entries = [
        `id ${id}`,
        ...keys.map((key) => `key ${key}`),
        ...[...keys, ...logins].map((key) => `loose ${loose(key)}`),
        `given-first ${name.toLowerCase()}`,
        `family-first ${familyFirst.toLowerCase()}`,
        ...[name, familyFirst || lastWordFirst(name)].flatMap((each) => [
          `spaced ${spaced(each)}`,
          `joined ${simplify(each)}`,
        ]),
        ...simpleWords(name).map((word) => `word ${word}`),
      ];
      for (const entry of unique(entries).filter((each) => !each.endsWith(" "))) {
        if (!this.#index.get(entry)?.push(person)) this.#index.set(entry, [person]);
      }
    }
  }

  withId(id: string): Person[] {
    return this.#first(`id ${id}`);
  }

  /** By any id, number or username. A spreadsheet may have dropped a number's leading zeros. */
  withKey(text: string): Person[] {
    const key = bareId(text.normalize());
    return this.#first(`id ${key}`, `key ${key}`, `loose ${loose(key)}`);
  }

  /** `order` is the one that the download uses, which tells Li Wang from Wang Li. */
  withName(text: string, order: NameOrder): Person[] {
    const name = text.toLowerCase().replace(/\s+/g, " ");
    const exact = name.includes(",") ? `family-first ${name.replace(/ ?, ?/, " ")}` : `${order} ${name}`;
    // Anna Li is not Ann Ali, so spaces are ignored only in a name that has lost its own.
    return this.#first(exact, `spaced ${spaced(name)}`, `joined ${spaced(name)}`);
  }

  /** As a person would write either. */
  withKeyOrName(text: string): Person[] {
    const byKey = this.withKey(text);
    return byKey.length > 0 ? byKey : this.withName(text.normalize().trim(), "given-first");
  }

  /** The order in which more of these names are written. */
  orderOf(names: string[]): NameOrder {
    const count = (order: NameOrder): number =>
      names.filter((name) => this.#index.has(`${order} ${name.toLowerCase()}`)).length;
    return count("family-first") > count("given-first") ? "family-first" : "given-first";
  }

  /** People who share an uncommon word with a name, closest first. They are suggestions, never a match. */
  near(name: string): Person[] {
    const sharing = unique(simpleWords(name)).map((word) => this.#first(`word ${word}`));
    const shared = (person: Person): number => sharing.filter((people) => people.includes(person)).length;
    const rare = unique(sharing.filter((people) => people.length <= 3).flat());
    const common = sharing.filter((people) => people.length > 3);
    const allWords = common.length > 1 ? common[0].filter((person) => shared(person) === sharing.length) : [];
    return unique([...allWords, ...rare]).sort((a, b) => shared(b) - shared(a));
  }

  #first(...entries: string[]): Person[] {
    return entries.map((entry) => this.#index.get(entry)).find(Boolean) ?? [];
  }
}

export type NameOrder = "given-first" | "family-first";

export function shareWord(a: string, b: string): boolean {
  const words = simpleWords(a);
  return simpleWords(b).some((word) => words.includes(word));
}
