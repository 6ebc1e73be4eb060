// The host's side of realm/borrowed.ts. Only data goes in and out, and nothing here reads this computer's settings.
import { noteOverflow } from "../../../core/model/host-stack.ts";
import { decode } from "../../../core/values/decode.ts";
import type { Value } from "../../../core/values/value.ts";

/** What the sandbox's Node would be set to. It is also the fallback for a locale that is not known. */
const LOCALE = "en-US";
/** The standards' data for these have stood still for years. For the rest, they change between versions of Node. */
const SETTLED_LOCALE = /^en(-US)?$/i;

/** The host takes about as long to make a formatter as the sandbox does over this many steps. */
const STEPS_FOR_A_FORMATTER = 5000;

interface Request {
  value: never;
  /** The second text of a comparison. */
  other: string;
  /** For `decode`, the name of the encoding. */
  locales: string | string[] | undefined;
  options: object | undefined;
  /** Notes that a student's own Node may answer otherwise. */
  doubt: (lack: string) => void;
  /** What `make` gives, which is made once in a run for each kind of request and its settings. */
  reuse: <T>(make: () => T) => T;
  charge: (steps: number) => void;
}

function localesOf({ locales = [], doubt }: Request): string[] {
  const asked = Intl.getCanonicalLocales(locales);
  if (asked.length > 0 && !SETTLED_LOCALE.test(asked[0])) doubt(`the locale ${asked[0]}`);
  return [...asked, LOCALE];
}

function dateSettings(request: Request): [string[], object] {
  const { timeZone = "UTC" }: Intl.DateTimeFormatOptions = request.options ?? {};
  request.charge(STEPS_FOR_A_FORMATTER);
  request.doubt("local dates and times");
  return [localesOf(request), { ...request.options, timeZone }];
}

const LENT = {
  compare: (asked) =>
    asked.reuse(() => new Intl.Collator(localesOf(asked), asked.options)).compare(asked.value, asked.other),
  lowerCase: (asked) => String(asked.value).toLocaleLowerCase(localesOf(asked)),
  upperCase: (asked) => String(asked.value).toLocaleUpperCase(localesOf(asked)),
  number: (asked) => asked.reuse(() => new Intl.NumberFormat(localesOf(asked), asked.options)).format(asked.value),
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

/** Gives what answers the realm's requests during one run. Requests and answers are JSON. */
export function lender({ doubt, charge }: Pick<Request, "doubt" | "charge">): (json: string) => string {
  const made = new Map<string, unknown>();
  return (json) => {
    const [name, value, settings, other]: [Lent, Value, Value, string] = JSON.parse(json);
    const reuse = <T>(make: () => T): T => {
      const key = name + JSON.stringify(settings);
      if (!made.has(key)) {
        charge(STEPS_FOR_A_FORMATTER);
        made.set(key, make());
      }
      return made.get(key) as T;
    };
    let reply: LentReply;
    try {
      const [locales, options] = decode(settings) as [Request["locales"], Request["options"]];
      reply = [LENT[name]({ value: decode(value) as never, other, locales, options, doubt, reuse, charge })];
    } catch (error) {
      noteOverflow(error);
      reply = [(error as Error).name, (error as Error).message];
    }
    return JSON.stringify(reply);
  };
}
