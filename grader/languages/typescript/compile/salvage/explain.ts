import { ts } from "ts-morph";
import { shorten } from "../../../../core/text/words.ts";
import { TO_COMPARE } from "../../hints/comparisons.ts";

export const UNCLOSED_BRACE = "A { on this line or below it is never closed. Add the } that is missing.";
export const SURPLUS_BRACE = "There is one } too many here or above, or a { is missing.";
export const UNCLOSED_CLASS = "The class is never closed. Add a } after its last method.";
export const UNCLOSED_COMMENT = "The comment that starts here is never closed. End it with */.";

const NOT_CODE = "If this is a note, start it with //. If it is code, look for a misspelt word or a missing symbol.";

/** By the compiler's message. */
const SYNTAX: [RegExp, string][] = [
  [/^Unterminated string/, "A quote is opened on this line and not closed."],
  [/^Unterminated template/, "A ` is opened and never closed."],
  [/^Unterminated regular/, "A single / does not start a comment: that takes //."],
  [
    /^Merge conflict/,
    "Git left both versions of this code. Keep one, and delete the <<<<<<<, ======= and >>>>>>> lines.",
  ],
  [/^Invalid character/, "This line holds a character that is not part of the language. A comment starts with //."],
  [/^Octal literals/, "Write the number without the 0 in front."],
  [/^'[)\]}]' expected/, "A bracket is opened and not closed, or a comma or an operator is missing before this point."],
  [/^'[({]' expected/, "An opening bracket is missing. A condition goes in ( ), and a body in { }."],
  [/^',' expected/, "A comma, an operator or a closing bracket is missing on this line or the one above."],
  [
    /^';' expected/,
    "The statement should have ended here. Look for a missing operator or bracket, or a misspelt word.",
  ],
  [
    /^(Expression|Argument expression) expected/,
    "A value is missing here. Look for a stray operator, comma or bracket.",
  ],
  [/^Type expected/, "A type, such as number, is needed here."],
  [/^Identifier expected|is not allowed as a/, "A name is needed here, and it cannot be a word of the language."],
  [
    /^Unexpected token\. A constructor/,
    "Only fields and methods go here, without `function` or `let` before them or commas between them.",
  ],
  [/^Declaration or statement expected/, "Look just above for a misplaced bracket or a stray semicolon."],
  [/^(Unexpected|Unknown) keyword or identifier/, NOT_CODE],
];

/** By the JavaScript engine's message. */
const REFUSALS: [RegExp, string][] = [
  [
    /already been declared/,
    "A name can be declared only once in a block, and a parameter counts. To change it, leave out `let` or `const`.",
  ],
  [
    /^Illegal (break|continue)/,
    "It works only directly in a loop, and not in a callback such as forEach's. Use a for loop.",
  ],
  [/^Illegal return/, "`return` works only inside a function. Look for a } that ends the function too early."],
  [/\bawait\b|reserved word/, "`await` is not needed here, and words of the language cannot be used as names."],
  [/^Missing initializer/, "A `const` needs its value at once. Use `let` if the value comes later."],
  [/^Invalid left-hand side/, "Only a variable or an element can be assigned to. To compare two values, use ===."],
  [/^Unexpected token 'const|^Lexical declaration/, "A { is probably missing at the end of the line above."],
  [/^Duplicate parameter/, "Each parameter needs a name of its own."],
];

/** The parser's message, with a plain sentence beside it where there is one. */
export function explainSyntax({ file, start, messageText }: ts.DiagnosticWithLocation): string {
  const message = shorten(ts.flattenDiagnosticMessageText(messageText, " "), 200);
  if (/[‘’“”]/.test(file.text[start] ?? ""))
    return `${message} These are curly quotes: type straight ones (") instead.`;
  if (file.text[start] === "}" && message.startsWith("Declaration or statement")) return SURPLUS_BRACE;
  if (isAssignmentAfterLogic(file.text, start)) return `${message} ${TO_COMPARE}`;
  return beside(message, SYNTAX);
}

/** `a && b = c` does not parse, and the parser stops at the `=` as if a bracket were missing. */
function isAssignmentAfterLogic(text: string, position: number): boolean {
  if (!/^=[^=>]/.test(text.slice(position, position + 2))) return false;
  const statement = Math.max(...[";", "{", "}"].map((end) => text.lastIndexOf(end, position)));
  return /&&|\|\|/.test(text.slice(statement + 1, position));
}

export function explainRefusal(message: string): string {
  return beside(`${shorten(message, 200)}.`, REFUSALS);
}

function beside(message: string, sentences: [RegExp, string][]): string {
  const sentence = sentences.find(([pattern]) => pattern.test(message))?.[1];
  return sentence ? `${message} ${sentence}` : message;
}
