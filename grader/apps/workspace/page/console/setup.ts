import type { Call, Suite } from "../../../../core/model/suite.ts";
import { element } from "../../../../hosts/browser/element.ts";
import { languageOf } from "../../../../languages/languages.ts";
import type { TryOut } from "../../worker/try-out.ts";
import { DiskFiles } from "./disk-files.ts";
import { argumentsIn, asArguments, asLines, linesIn } from "./typed-words.ts";

const AS_CODE = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
const MOST_ROWS = 14;

/** The fields that say what is to be run. */
export class Setup {
  readonly code = element("textarea", { ...AS_CODE, wrap: "off", "aria-describedby": "code-help" });
  readonly args = element("input", AS_CODE);
  readonly stdin = element("textarea", { ...AS_CODE, wrap: "off" });
  readonly disk: DiskFiles;
  readonly codeField: HTMLElement;
  readonly more: HTMLDetailsElement;
  private readonly inputEnds = element("input", { type: "checkbox" });

  constructor(private readonly suite: Suite) {
    this.disk = new DiskFiles(suite.brief, suite.limits.diskKB);
    const help = "It can use all that your file declares. You see the value of its last line. Ctrl+Enter runs it.";
    this.codeField = element(
      "div",
      {},
      element("label", {}, "Code to try", this.code),
      element("small", { id: "code-help" }, help),
    );
    this.more = element(
      "details",
      {},
      element("summary", {}, "Input, arguments and files"),
      element("label", {}, "Lines to type ahead", this.stdin),
      element("label", { class: "choice" }, this.inputEnds, " The input ends after these"),
      element("label", {}, "Arguments, with quotes around any that has a space", this.args),
      this.disk.element,
    );
    for (const field of [this.code, this.stdin]) {
      fitRows(field);
      field.addEventListener("input", () => fitRows(field));
    }
  }

  get around(): Pick<TryOut, "stdin" | "args" | "files" | "inputEnds"> {
    const { stdin, args, disk, inputEnds } = this;
    return {
      stdin: linesIn(stdin.value),
      args: argumentsIn(args.value),
      files: disk.files,
      inputEnds: inputEnds.checked,
    };
  }

  /** Fills the fields with a case of the function `name`. A program's case leaves the code to try as it is. */
  take(name: string, call: Call): void {
    const { program, stdin = [], args = [], files = {} } = call;
    if (!program) this.code.value = languageOf(this.suite.brief.file).notation.caseCode(name, call);
    [this.stdin.value, this.args.value, this.disk.files] = [asLines(stdin), asArguments(args), files];
    this.inputEnds.checked = Boolean(program || call.stdin);
    this.more.open = Boolean(program) || stdin.length + args.length + Object.keys(files).length > 0;
    for (const field of [this.code, this.stdin]) fitRows(field);
  }
}

function fitRows(field: HTMLTextAreaElement): void {
  field.rows = Math.min(field.value.split("\n").length + 1, MOST_ROWS);
}
