// What the review page and its server say to each other.
import type { Amendment, Deduction } from "../../core/model/comment.ts";
import type { Ruling } from "../../core/model/decision.ts";
import type { Row, Sharer } from "../../core/model/overview.ts";
import type { SimilarPair } from "../../core/model/similarity.ts";
import type { Legend, ManualPart } from "../../core/model/suite.ts";
import type { TracedCase } from "../../core/model/trace.ts";

/** GET /queue */
export interface Queue {
  rows: Row[];
  manual?: ManualPart[];
  faults: { part: string; description: string; ids: string[] }[];
  pairs: Omit<SimilarPair, "passages">[];
}

/** GET /student?id=, with &beside= to show the code next to that of a similar student. GET /students?id=&id= gives several. */
export interface Pane {
  row: Row;
  html: string;
  /** The files that a TA can choose to have graded. */
  files: string[];
  /** The id of the line on which each part's function starts, or of its written answer. */
  starts: Record<string, string>;
  /** Oldest first. */
  history: PastDecision[];
  reusables: ReusableView[];
  /** The checks that have a case to see run. */
  failed: FailedCheck[];
}

export interface FailedCheck {
  part: string;
  check: string;
  title: string;
  /** It fails only on hidden cases. */
  hidden?: boolean;
}

/** GET /run?id=&part=&check=: the first case of that check that the student fails. */
export interface Run {
  traced: TracedCase;
  legend: Legend;
  language?: string;
  codeHtml: string;
  failure?: { summary: string; html: string };
  /** Why the run may not be the one that gave the mark. */
  note?: string;
}

export interface PastDecision {
  number: number;
  /** Who did what. */
  summary: string;
  /** It can be undone. */
  stands: boolean;
  /** It undid another, which undoing it brings back. */
  isUndo: boolean;
  /** Its comment, as now worded. */
  comment?: string;
  sharedWith: Sharer[];
}

/** POST /decision, or POST /warnings for what the TA should be told first. Each revision is the one that the TA saw. */
export interface Save {
  /** `entry` is that student's own number for the decision to undo or edit. */
  students: { student: string; revision: string; entry?: number }[];
  ruling: Ruling;
}

/** In the answer to whatever is stored. */
export interface Updated {
  queue: Queue;
  /** Set if it is stored, but the reports or the upload could not follow. */
  warning?: string;
}

export interface Saved extends Updated {
  /** The students' ids afterwards. Matching work to a person changes its id. */
  students: string[];
  /** The number that the decision has in the history of each. */
  entries: number[];
}

/** The status of the answer when someone else saved first. Every refusal's body is a message in plain text. */
export const CONFLICT = 409;

export interface ReusableView {
  id: string;
  /** What a TA types to choose it. */
  number: number;
  text: string;
  deduct?: Deduction;
  retired: boolean;
  /** How many students have it. */
  holders: number;
  problem?: string;
  history: { number: number; summary: string; stands: boolean }[];
}

/** POST /amendment. `entries` is the length of the comment's history as the TA saw it. */
export interface Amend {
  comment: string;
  entries: number;
  amendment: Amendment;
}

export interface Amended extends Updated {
  moved: { id: string; change: string }[];
}

/** GET /versions?id=, with &from= and &to= to choose the two. */
export interface Comparison {
  choices: { key: string; label: string }[];
  from: string;
  to: string;
  html: string;
}
