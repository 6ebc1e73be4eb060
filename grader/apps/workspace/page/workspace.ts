// What the panes of the page share. Each pane is one function of a `Workspace`, listed in main.ts.
import type { Place, Sources } from "../../../core/model/place.ts";
import type { Failure, Result } from "../../../core/model/result.ts";
import type { TraceRequest } from "../../../core/model/trace.ts";
import type { Contents } from "../contents.ts";

/** The visible checks' result, with the files that it is of. */
export interface Checked {
  files: Sources;
  result: Result;
}

/** A failing case, with where it stands in the result. */
export interface FailingCase {
  part: string;
  check: string;
  failure: Failure;
}

export interface WorkspaceEvents {
  /** `files` has changed. With `typed`, the editor holds the new text already. */
  edited: { typed: boolean };
  checked: Checked;
  /** The editor is to show this line, and with `focus`, take the keyboard. */
  reveal: Place & { focus: boolean };
  /** The editor is to mark the line that a run has reached, or no line. */
  reached: Place | undefined;
  /** The student wants to step through this case. */
  step: TraceRequest;
  /** The student wants to change this case and run it again. */
  change: FailingCase;
  /** The tab with this id is to come to the front. */
  show: string;
  /** It has come to the front. */
  shown: string;
  /** The handout is to show what it says of this part. */
  read: string;
  /** The editor is to add the starter's stubs of these functions to this file. */
  addStubs: { file: string; names: string[] };
}

export class Workspace {
  /** The latest result, which may be of earlier files. */
  checked?: Checked;
  private readonly events = new EventTarget();

  /** `files` has each file that the student hands in, by name. */
  constructor(
    readonly contents: Contents,
    public files: Sources,
  ) {}

  /** Whether `checked` is of the files as they now are. */
  get isChecked(): boolean {
    return Object.entries(this.files).every(([name, text]) => this.checked?.files[name] === text);
  }

  edit(changed: Sources, { typed = false } = {}): void {
    this.files = { ...this.files, ...changed };
    this.emit("edited", { typed });
  }

  on<Name extends keyof WorkspaceEvents>(name: Name, listener: (detail: WorkspaceEvents[Name]) => void): void {
    this.events.addEventListener(name, (event) => listener((event as CustomEvent).detail ?? undefined));
  }

  emit<Name extends keyof WorkspaceEvents>(name: Name, detail: WorkspaceEvents[Name]): void {
    this.events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
