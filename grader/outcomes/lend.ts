// The host's side of realm/borrowed.ts. Only data goes in and out, and nothing here reads this computer's settings.
import { decode } from "../model/decode.ts";
import type { Value } from "../model/value.ts";

/** What the sandbox's Node would be set to. It is also the fallback for a locale that is not known. */
const LOCALE = "en-US";
/** The standards' data for these have stood still for years. For the rest, they change between versions of Node. */
const SETTLED_LOCALE = /^en(-US)?$/i;

interface Request {
  value: never;
  /** The second text of a comparison. */
  other: string;
  /** For `decode`, the name of the encoding. */
  locales: string | string[] | undefined;
  options: object | undefined;
  /** Notes that a student's own Node may answer otherwise. */
  doubt: (lack: string) => void;
}

function localesOf({ locales = [], doubt }: Request): string[] {
  const asked = Intl.getCanonicalLocales(locales);
  if (asked.length > 0 && !SETTLED_LOCALE.test(asked[0])) doubt(`the locale ${asked[0]}`);
  return [...asked, LOCALE];
}

function dateSettings(request: Request): [string[], object] {
  const { timeZone = "UTC" }: Intl.DateTimeFormatOptions = request.options ?? {};
  request.doubt("local dates and times");
  return [localesOf(request), { ...request.options, timeZone }];
}

const LENT = {
  compare: (asked) => String(asked.value).localeCompare(asked.other, localesOf(asked), asked.options),
  lowerCase: (asked) => String(asked.value).toLocaleLowerCase(localesOf(asked)),
  upperCase: (asked) => String(asked.value).toLocaleUpperCase(localesOf(asked)),
  number: (asked) => new Intl.NumberFormat(localesOf(asked), asked.options).format(asked.value),
  dateAndTime: (asked) => new Date(asked.value).toLocaleString(...dateSettings(asked)),
  date: (asked) => new Date(asked.value).toLocaleDateString(...dateSettings(asked)),
  time: (asked) => new Date(asked.value).toLocaleTimeString(...dateSettings(asked)),
  formatDate: (asked) => new Intl.DateTimeFormat(...dateSettings(asked)).format(asked.value),
  atob: ({ value }) => atob(value),
  btoa: ({ value }) => btoa(value),
  encode: ({ value }) => [...new TextEncoder().encode(value)],
  decode: ({ value, locales, options }) =>
    new TextDecoder(String(locales), options).decode(Uint8Array.from(JSON.parse(value))),
} satisfies Record<string, (request: Request) => Value>;

export type Lent = keyof typeof LENT;
export type LentReply = [answer: Value] | [errorName: string, message: string];

/** Answers a request of the realm's. Both are JSON. */
export function lend(json: string, doubt: Request["doubt"]): string {
  const [name, value, settings, other]: [Lent, Value, Value, string] = JSON.parse(json);
  let reply: LentReply;
  try {
    const [locales, options] = decode(settings) as [Request["locales"], Request["options"]];
    reply = [LENT[name]({ value: decode(value) as never, other, locales, options, doubt })];
  } catch (error) {
    reply = [(error as Error).name, (error as Error).message];
  }
  return JSON.stringify(reply);
}
