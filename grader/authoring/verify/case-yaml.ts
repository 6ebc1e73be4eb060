import { Document, Scalar } from "yaml";
import { decode } from "../../core/values/decode.ts";
import type { Case, Check, Legend } from "../../core/model/suite.ts";
import type { Value } from "../../core/values/value.ts";
import { isGrid } from "./variations.ts";

/** A case as an instructor would write it in assignment.yaml. */
export function caseYaml({ given, script, expect }: Case, check: Check, legend: Legend): string {
  const document = new Document();
  const block = (text: string): Scalar => Object.assign(new Scalar(`${text}\n`), { type: Scalar.BLOCK_LITERAL });
  const plain = (value: Value): unknown =>
    document.createNode(decode(value), { flow: true, aliasDuplicateObjects: false });
  const drawn = (value: Value): unknown => {
    const drawing = draw(value, legend);
    return drawing ? block(drawing) : plain(value);
  };
  const byName = (values: Record<string, Value>): object =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, drawn(value)]));

  // A check that looks only for a side effect has no answer to write.
  const { returns = [], after, throws, prints } = check.only ? ({} as Case["expect"]) : expect;
  const answers = returns.filter((answer) => decode(answer) !== undefined).map(check.anyOrder ? plain : drawn);
  document.contents = document.createNode([
    {
      given: byName(given),
      script: script && block(script),
      returns: answers.length === 1 ? answers[0] : undefined,
      oneOf: answers.length > 1 ? answers : undefined,
      after: after && byName(after),
      throws: throws === "" || throws,
      prints,
    },
  ]);
  // Quotes keep text of several lines from being read as a board.
  return document.toString({ lineWidth: 0, defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "PLAIN" });
}

function draw(value: Value, legend: Legend): string | undefined {
  if (!isGrid(value)) return undefined;
  const symbols = new Map(Object.entries(legend).map(([symbol, square]) => [JSON.stringify(square), symbol]));
  const rows = value.map((row) => row.map((square) => symbols.get(JSON.stringify(square))));
  return rows.flat().includes(undefined) ? undefined : rows.map((row) => row.join(" ")).join("\n");
}
