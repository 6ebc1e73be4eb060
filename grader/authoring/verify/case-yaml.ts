import { Document, Pair, Scalar, YAMLMap, YAMLSeq } from "yaml";
import { ExactList, revive, Tuple } from "../../core/values/revive.ts";
import type { Case, Check, Legend } from "../../core/model/suite.ts";
import { isContainer, type Value } from "../../core/values/value.ts";
import { isGrid } from "./variations.ts";

const TAGS = [
  [Tuple, "!tuple"],
  [ExactList, "!list"],
  [Set, "!set"],
] as const;

/** A case as an instructor would write it in assignment.yaml. */
export function caseYaml(
  { given, script, expect, program, stdin, args, files }: Case,
  check: Check,
  legend: Legend,
): string {
  const document = new Document();
  const block = (text: string): Scalar => Object.assign(new Scalar(`${text}\n`), { type: Scalar.BLOCK_LITERAL });
  const plain = (value: Value): unknown => nodeOf(revive(value));
  const drawn = (value: Value): unknown => {
    const drawing = draw(value, legend);
    return drawing ? block(drawing) : plain(value);
  };
  const byName = (values: Record<string, Value>): object =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, drawn(value)]));

  // A check that looks only for a side effect has no answer to write.
  const { returns = [], after, throws, prints, stderr, writes, exit } = check.only ? ({} as Case["expect"]) : expect;
  const answers = returns.filter((answer) => revive(answer) !== undefined).map(check.anyOrder ? plain : drawn);
  document.contents = document.createNode([
    {
      given: program ? undefined : byName(given),
      stdin: stdin && nodeOf(stdin),
      args: args && nodeOf(args),
      files,
      script: script && block(script),
      returns: answers.length === 1 ? answers[0] : undefined,
      oneOf: answers.length > 1 ? answers : undefined,
      after: after && byName(after),
      throws: throws === "" || throws,
      prints,
      stderr,
      writes,
      exit: exit === 0 ? undefined : exit,
    },
  ]);
  // Quotes keep text of several lines from being read as a board.
  return document.toString({ lineWidth: 0, defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "PLAIN" });
}

function nodeOf(value: unknown): Scalar | YAMLSeq | YAMLMap {
  if (value instanceof Number) return Object.assign(new Scalar(Number(value)), { minFractionDigits: 1 });
  if (!isContainer(value)) return new Scalar(value ?? null);
  if (Array.isArray(value) || value instanceof Set) {
    const tag = TAGS.find(([type]) => value instanceof type)?.[1];
    return Object.assign(new YAMLSeq(), { flow: true, tag, items: Array.from(value, nodeOf) });
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  const items = entries.map(([key, item]) => new Pair(nodeOf(key), nodeOf(item)));
  return Object.assign(new YAMLMap(), { flow: true, items });
}

function draw(value: Value, legend: Legend): string | undefined {
  if (!isGrid(value)) return undefined;
  const symbols = new Map(Object.entries(legend).map(([symbol, square]) => [JSON.stringify(square), symbol]));
  const rows = value.map((row) => row.map((square) => symbols.get(JSON.stringify(square))));
  return rows.flat().includes(undefined) ? undefined : rows.map((row) => row.join(" ")).join("\n");
}
