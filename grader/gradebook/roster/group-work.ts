import type { Sender } from "../store/attempts.ts";
import type { Person } from "./roster.ts";
import { simpleWords, simplify } from "../../core/text/simplify.ts";

/**
 * Whether Moodle would put this name on the person's own work. Group work carries the group's id, which may be some
 * participant's too, so the id alone proves nothing.
 */
export function isMoodleName(name: string, person: Person): boolean {
  const { group = "" } = person.listing;
  // Before 4.1, Moodle gave each member a copy of the group's work, as "<group>-<member>".
  const own = simplify(name).startsWith(simplify(group)) && group ? afterGroup(name, group) : name;
  // Blind marking has the word "Participant" for a name, as the worksheet's id does.
  if (simplify(own) === simplify(person.keys[1]?.replace(/\d+$/, "") ?? "") && simplify(own) !== "") return true;
  // Some sites add a username or a number to the name.
  const keys = person.keys.slice(2).flatMap((key) => simpleWords(key.replace(/@.*/, "")));
  const listed = simpleWords(person.name);
  const words = simpleWords(own).filter((word) => listed.includes(word) || !(keys.includes(word) || /\d/.test(word)));
  if (listed.length === 0) return words.length < simpleWords(own).length && keys.includes(simpleWords(own)[0]);
  const differByMiddleName =
    words[0] === listed[0] && words.at(-1) === listed.at(-1) && words.length <= listed.length + 1;
  return differByMiddleName || words.join("") === listed.join("") || words.sort().join() === listed.sort().join();
}

function afterGroup(name: string, group: string): string {
  const pieces = name.split("-");
  const end = pieces.findIndex((_, at) => simplify(pieces.slice(0, at).join("")) === simplify(group));
  return end > 0 ? pieces.slice(end).join("-") : name;
}

/** Canvas writes the sortable name in lower case, with only its letters and digits. Older versions kept only ASCII. */
export function isCanvasName(name: string, person: Person): boolean {
  // Ruby and JavaScript differ on the lower case of a Greek word's last letter.
  const plain = (text: string): string => simplify(text).replaceAll("ς", "σ");
  const spellings = [person.familyFirst, person.name].filter(Boolean);
  const all = spellings.flatMap((each) => [each, each.replace(/\W/g, "")]);
  return spellings.length === 0 || all.some((each) => plain(each) === plain(name));
}

/** D2L names group work `<group> - <submitter>`. Some schools write a username and a name in the same way. */
export function d2lGroup({ name }: Sender, people: Person[]): string | undefined {
  const fields = name.split(" - ");
  const known = people.flatMap((person) => [...person.keys, ...person.name.split(" - ")]).map(simplify);
  const others = fields.slice(0, -1).filter((field) => !known.includes(simplify(field)));
  return others.join(" - ") || undefined;
}

/** What stands in a column of groups for somebody who has none. Moodle puts them all in its default group. */
const NO_GROUP =
  /^([-–—?\s]*|n\/?a|none|no (group|team|partner)|solo|alone|individual|unassigned|tb[ad]|default group)$/i;

export function isGroupName(cell: string): boolean {
  return !NO_GROUP.test(cell.trim());
}
