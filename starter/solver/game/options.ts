// The command line of the two terminal programs.
import { parseArgs } from "node:util";
import { LARGEST_NUMBER, type Level, LEVEL_NAMES, type Player, PLAYER_NAMES } from "./settings.ts";

export interface Options<Name extends string> {
  players: Player[];
  levels: Level[];
  safeStart: boolean;
  numbers: Partial<Record<Name, number>>;
}

/**
 * `least` names the flags that take a number, each with its least value. Players, levels, safe-start and the first of
 * those numbers may also be bare words, because npm keeps any flag for itself unless `--` comes before it.
 */
export function readOptions<Name extends string>(usage: string, least: Record<Name, number>): Options<Name> {
  const names = Object.keys(least) as Name[];
  const options: Options<Name> = { players: [], levels: [], safeStart: false, numbers: {} };
  const refuse = (why: string): never => {
    console.error(`${why}\n\n${usage}`);
    process.exit(2);
  };
  const choice = <T extends string>(noun: string, text: string, choices: T[]): T =>
    choices.find((name) => name === text) ?? refuse(`"${text}" is not a ${noun}. Choose from ${choices.join(", ")}.`);

  for (const [name, text] of readFlags(names)) {
    if (name === "help") {
      console.log(usage);
      process.exit(0);
    } else if (name === "safe-start") options.safeStart = true;
    else if (name === "player") options.players.push(choice(name, text, PLAYER_NAMES));
    else if (name === "level") options.levels.push(choice(name, text, LEVEL_NAMES));
    else if (!Object.hasOwn(least, name)) refuse(`"${name}" is not an option.`);
    else if (/^\d+$/.test(text) && Number(text) >= least[name as Name] && Number(text) <= LARGEST_NUMBER) {
      options.numbers[name as Name] = Number(text);
    } else refuse(`--${name} needs a whole number from ${least[name as Name]} to ${LARGEST_NUMBER}, not "${text}".`);
  }
  // A number whose flag npm kept would be taken for the first one's.
  const kept = names.slice(1).find((name) => process.env[`npm_config_${name}`]);
  if (kept) refuse(`npm kept --${kept} for itself. Put -- before it, or "--" in PowerShell.`);
  return options;
}

/** Each option as a name and a value, however it was written. */
function readFlags(numbers: string[]): [string, string][] {
  const valued = ["player", "level", ...numbers];
  const options = Object.fromEntries(valued.map((name) => [name, { type: "string" as const }]));
  const args = process.argv.slice(2).map((arg) => arg.toLowerCase());
  // npm passes on a flag that it kept in the environment, with "true" for a value that was not joined by "=".
  const flags = ["player", "level", numbers[0]].flatMap((name): [string, string][] => {
    const value = process.env[`npm_config_${name}`];
    return value && value !== "true" ? [[name, value.toLowerCase()]] : [];
  });
  if (process.env.npm_config_safe_start) flags.push(["safe-start", ""]);

  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "option") flags.push([token.name, token.value ?? ""]);
    else if (token.kind === "positional") flags.push([flagOf(token.value, numbers[0]), token.value]);
  }
  return flags;
}

function flagOf(word: string, number: string): string {
  if (PLAYER_NAMES.includes(word as Player)) return "player";
  if (LEVEL_NAMES.includes(word as Level)) return "level";
  return /^\d/.test(word) ? number : word;
}
