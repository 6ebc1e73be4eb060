import { shorten } from "../../../../core/text/words.ts";
import type { ParseError } from "../../syntax/parser.ts";
import { headOf, nameMeantBy, type Block } from "./blocks.ts";

const TOO_DEEP = "This code is nested too deeply for Python. Break it into smaller steps.";

/** By the code of the line, as its tokens spell it. These come first, since CPython says little about them. */
const BY_CODE: [RegExp, string][] = [
  [
    /^(<< << << <|== == == =|>> >> >> >)/,
    "Git left both versions of this code. Keep one, and delete the <<<<<<<, ======= and >>>>>>> lines.",
  ],
  [/^` ` `/, "Delete this line: it is not part of the code."],
  [/^>> >/, "The >>> is the prompt of Python's shell, and does not belong in a file."],
  [/^\/\/|^\/ \*/, "A comment starts with #."],
  [/^else if\b/, "Write `elif`, not `else if`."],
  [/^else [^:]/, "`else` takes no condition. Use `elif` for one."],
  [/& &|\| \||(^| )! /, "Python spells &&, || and ! as `and`, `or` and `not`."],
  [/(\+ \+|- -)( ;)?$/, "Python has no ++ or --. Write `+= 1` or `-= 1`."],
  [/ = [<>] /, "Write <= or >=, with the = last."],
  [/^(if|elif|while) [^(]* = |^return [^(]* = /, "One = stores a value. To compare, write ==."],
];

/** By CPython's message. */
const BY_MESSAGE: [RegExp, string][] = [
  [/^expected ':'/, "A line that starts with def, if, elif, else, for or while must end with a colon."],
  [/was never closed/, "Add the closing bracket that is missing, on this line or below it."],
  [/^unmatched|^closing parenthesis/, "Each bracket needs a partner of its own kind. Count them on this line."],
  [
    /^unterminated triple/,
    "The string or docstring that starts here is never closed. End it with the same three quotes.",
  ],
  [/^unterminated/, "A quote is opened on this line and not closed. If the line is a note, start it with #."],
  [
    /^expected an indented block/,
    "The lines under a colon must be indented further. If there are none yet, write `pass`.",
  ],
  [
    /^unexpected indent/,
    "This line is indented further than it should be. Line it up with the other lines of its block.",
  ],
  [
    /^unindent does not match/,
    "This line does not line up with any block above it. Check its spaces, and those of the line above.",
  ],
  [
    /^inconsistent use of tabs/,
    "Some lines here are indented with tabs and others with spaces. Use spaces for all of them.",
  ],
  [/^invalid character '[‘’“”]/, 'These are curly quotes: type straight ones (") instead.'],
  [
    /^invalid (non-printable )?character/,
    "This line holds a character that is not part of the language. Type the line again.",
  ],
  [/outside function/, "It works only inside a function. Check the indentation."],
  [/outside loop|not properly in loop/, "It works only inside a loop. Check the indentation."],
  [/^Missing parentheses in call/, "Python 3 needs brackets here."],
  [/forgot a comma/, "A comma, an operator or a closing bracket is missing on this line or the next."],
  [
    /^cannot assign to|meant '=='/,
    "Only a variable or an element can be given a value. To compare two values, write ==.",
  ],
  [/^leading zeros/, "Write the number without the 0 in front."],
  [/^duplicate argument/, "Each parameter needs a name of its own."],
  [
    /^invalid syntax$/,
    "If this is a note, start it with #. If it is code, look for a misspelt word or a missing symbol.",
  ],
];

/** An error in a text, as one in the file in which that text stands `lines` further down. */
export function moved({ line, message }: ParseError, lines: number): ParseError {
  const own = message.replace(/ \(detected at line \d+\)/, "");
  return { line: line + lines, message: own.replace(/\bline (\d+)/g, (_, number) => `line ${Number(number) + lines}`) };
}

export function unindented(line: number, owner: string): ParseError {
  const message = `This line is not indented, so Python takes it to be outside ${owner}. Indent it, with the lines that go with it`;
  return { line, message };
}

/** CPython's message, with a plain sentence beside it where there is one. */
export function explain(block: Block): string {
  const { message } = block.error!;
  if (message === "") return TOO_DEEP;
  const own = shorten(message[0].toUpperCase() + message.slice(1), 200).replace(/(?<![.?])$/, ".");
  const sentence = byCode(block) ?? BY_MESSAGE.find(([pattern]) => pattern.test(message))?.[1];
  return sentence ? `${own} ${sentence}` : own;
}

function byCode({ lines, error }: Block): string | undefined {
  const { message } = error!;
  const line = lines.findLast(({ from }) => from <= error!.line) ?? lines[0];
  const code = line.tokens.map(({ kind, text }) => (kind === "string" ? '""' : text)).join(" ");
  if (line === headOf(lines) && nameMeantBy(line)) {
    if (!/^(async )?(def|class) /.test(code)) return "A function starts with the word `def`, in small letters.";
    if (message === "unexpected indent")
      return `Delete the spaces before \`${line.tokens[0].text}\`, so that it lines up with the others.`;
  }
  if (!/^(invalid syntax|expected ':'|expected 'else'|cannot assign)/.test(message)) return undefined;
  const known = BY_CODE.find(([pattern]) => pattern.test(code))?.[1];
  const isStrayClause = message === "invalid syntax" && /^(else :$|elif .* :$)/.test(code);
  return (
    known ??
    (isStrayClause
      ? "Check the condition, if there is one, and that this line is indented just as its `if` is."
      : undefined)
  );
}
