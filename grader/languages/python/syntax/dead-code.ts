import { nameDefinedBy, type LogicalLine } from "./logical-lines.ts";

/** A line, and the lines indented under it. */
interface Statement {
  line: LogicalLine;
  body: Statement[];
}

const LEAVES = ["return", "raise", "break", "continue"];

/** The name that a line defines, or gives a value to. */
export function definedIn(line: LogicalLine): string | undefined {
  const [first, second] = line.tokens;
  return nameDefinedBy(line) ?? (first.kind === "name" && second?.text === "=" ? first.text : undefined);
}

/**
 * What cannot matter: definitions and variables that nothing uses, and statements that never run.
 * It goes by names alone, without scopes, so it errs towards calling code live.
 */
export function deadLines(lines: LogicalLine[], required: string[]): Set<LogicalLine> {
  const top = nest(lines);
  if (!top.some(({ line }) => required.includes(definedIn(line) ?? ""))) return new Set();

  const dead = new Set(lines);
  const used = new Set(required);
  /** The statements that come to life when a name is first used. */
  const waiting = new Map<string, Statement[]>();
  const live: Statement[] = [];
  const enter = (body: Statement[], isClass: boolean): void => {
    for (const statement of body) {
      const name = isClass ? undefined : definedIn(statement.line);
      if (name === undefined || used.has(name)) live.push(statement);
      else if (!waiting.get(name)?.push(statement)) waiting.set(name, [statement]);
      if (body !== top && LEAVES.includes(statement.line.tokens[0].text)) break;
    }
  };
  enter(top, false);
  for (const { line, body } of live) {
    const words = line.tokens.flatMap(({ kind, text }) =>
      kind === "string" && /^r?f/i.test(text) ? (text.match(/\w+/g) ?? []) : text,
    );
    if (/^(if|while) (False|0|\( (False|0) \)) :/.test(words.slice(0, 5).join(" "))) continue;
    dead.delete(line);
    for (const word of words) {
      if (!used.has(word)) for (const statement of waiting.get(word) ?? []) live.push(statement);
      used.add(word);
    }
    enter(body, words[0] === "class");
  }
  return dead;
}

function nest(lines: LogicalLine[]): Statement[] {
  const top: Statement[] = [];
  const open: Statement[] = [];
  for (const line of lines) {
    while (open.length > 0 && open.at(-1)!.line.indent >= line.indent) open.pop();
    const statement = { line, body: [] };
    (open.at(-1)?.body ?? top).push(statement);
    open.push(statement);
  }
  return top;
}
