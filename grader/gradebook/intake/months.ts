import { unique } from "../lists.ts";
import { simplify } from "../../core/text/simplify.ts";

const ENGLISH = "january february march april may june july august september october november december".split(" ");

/** The languages of Moodle and D2L that Intl knows. One that was left out could be mistaken for another. */
export const LOCALES = `af am ar ar-DZ ar-MA ar-SY ast az be bg bn br bs ca ckb cs cy da de de-AT el eo es es-PE et eu
  fa fi fil fo fr fr-CA ga gd gl gu ha haw he hi hr hu hy id ig is it ka kab kk km kn ky lb lo lt lv mg mi mk ml mn mr ms
  mt my nb ne nl nn oc or pa pl ps pt rm ro ru rw se si sk sl so sq sr sr-Latn sv sw ta te tg th ti tk to tr tt ug uk ur
  uz wo xh yo zu`.split(/\s+/);

interface Meaning {
  language: string;
  month: number;
}

/**
 * The month, from 1, that one of `names` stands for. A name can stand for two: "listopada" is October in Croatian and
 * November in Polish. Then only a weekday among the date's `words` can tell the language. All are as `simplify` leaves them.
 */
export function findMonth(names: string[], words: string[], year: number, day: number): number | undefined {
  const english = ENGLISH.findIndex((month) => names.some((name) => name.length > 2 && month.startsWith(name)));
  if (english >= 0) return english + 1;
  const meanings = names.flatMap((name) => meaningsByName().get(name) ?? []);
  const hasWeekday = ({ language, month }: Meaning): boolean => {
    const format = new Intl.DateTimeFormat(language, { weekday: "long", timeZone: "UTC" });
    return words.includes(simplify(format.format(Date.UTC(year, month - 1, day))));
  };
  return onlyMonth(meanings) ?? onlyMonth(meanings.filter(hasWeekday));
}

function onlyMonth(meanings: Meaning[]): number | undefined {
  const months = unique(meanings.map(({ month }) => month));
  return months.length === 1 ? months[0] : undefined;
}

let byName: Map<string, Meaning[]> | undefined;

/** It is slow to make, and English dates never need it. */
function meaningsByName(): Map<string, Meaning[]> {
  if (byName) return byName;
  byName = new Map();
  // Some languages change a month's ending beside a day.
  const styles = (["long", "short"] as const).flatMap((month) => [{ month }, { month, day: "numeric" as const }]);
  for (const language of Intl.DateTimeFormat.supportedLocalesOf(LOCALES)) {
    for (const style of styles) {
      const format = new Intl.DateTimeFormat(language, { ...style, calendar: "gregory", timeZone: "UTC" });
      for (let month = 1; month <= 12; month++) {
        const { value } = format.formatToParts(Date.UTC(2001, month - 1, 1)).find(({ type }) => type === "month")!;
        const name = simplify(value.replace(/^de /, ""));
        byName.set(name, [...(byName.get(name) ?? []), { language, month }]);
      }
    }
  }
  return byName;
}
