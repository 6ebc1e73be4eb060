// A line of a function that has lost its indentation ends the function, and the rest spills into the top of the file.
import { opensDefinition } from "../../syntax/logical-lines.ts";
import { is } from "../../syntax/nodes.ts";
import { headOf, isMethod, nameMeantBy, type Block } from "./blocks.ts";
import { unindented } from "./explain.ts";

/** What CPython says of a line that is only at fault for not being in a function or a block. */
const OUT_OF_PLACE = /outside function|^unexpected indent|^expected an indented block after function/;

/** Joins what has spilt to its function or class, so that it is one mistake in one place. */
export function gatherSpills(blocks: Block[]): Block[] {
  const gathered: Block[] = [];
  for (let at = 0; at < blocks.length; at++) {
    const [block, head] = [blocks[at], headOf(blocks[at].lines)];
    const name = nameMeantBy(head);
    const methodsEnd = head.tokens[0].text === "class" ? endOfMethods(blocks, at + 1) : at + 1;
    const spilt = name ? blocks.slice(at + 1, endOfSpill(blocks[methodsEnd - 1], blocks, methodsEnd)) : [];
    at += spilt.length;
    if (spilt.length === 0) gathered.push(block);
    else
      gathered.push({ lines: [block, ...spilt].flatMap(({ lines }) => lines), error: errorOf(name!, block, spilt[0]) });
  }
  return gathered;
}

/** The methods below such a line have been cut off from their class. */
function endOfMethods(blocks: Block[], next: number): number {
  let end = next;
  for (let at = next; at < blocks.length; at++) {
    const { lines, error } = blocks[at];
    if (lines[0].indent === 0 && opensDefinition(lines[0]) && !isMethod(headOf(lines))) break;
    if (error && lines[0].indent > 0 && isMethod(headOf(lines))) end = at + 1;
  }
  return end;
}

function endOfSpill(fn: Block, blocks: Block[], next: number): number {
  const [top] = fn.tree?.body ?? [];
  const definition = is(top, "ClassDef") ? top.body.at(-1) : top;
  if (is(definition, "FunctionDef") && is(definition.body.at(-1), "Return")) return next;
  const hasNoBody = !fn.tree && fn.lines.at(-1)!.tokens.at(-1)!.text === ":";
  let [end, adjoins] = [next, true];
  for (let at = next; at < blocks.length; at++) {
    const { lines, tree, error } = blocks[at];
    adjoins &&= lines[0].from === blocks[at - 1].lines.at(-1)!.to + 1;
    if (opensDefinition(lines[0]) || nameMeantBy(lines[0])) break;
    if (tree && isSurelyOutside(blocks[at]) && !(adjoins && hasNoBody)) break;
    const returns = lines.some(({ tokens }) => tokens.some(({ text }) => text === "return"));
    const followsOn =
      hasNoBody || (error && lines[0].indent > 0) || (fn.error && !is(tree?.body[0], "Assign", "AnnAssign"));
    if ((error && returns) || (adjoins && followsOn)) end = at + 1;
  }
  return end;
}

/** An import, a constant, or the main program. */
function isSurelyOutside({ lines: [{ tokens }] }: Block): boolean {
  return /^(import|from|[A-Z][A-Z_\d]+)$/.test(tokens[0].text) || tokens[1]?.text === "__name__";
}

function errorOf(name: string, fn: Block, first: Block): Block["error"] {
  const [{ from, to, indent }] = first.lines;
  if (fn.error && !OUT_OF_PLACE.test(fn.error.message) && !fn.error.message.startsWith("expected an indented"))
    return fn.error;
  if (first.error && first.error.line <= to && (indent > 0 || !OUT_OF_PLACE.test(first.error.message)))
    return first.error;
  return unindented(from, name);
}
