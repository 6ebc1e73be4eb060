/** The visible checks, worded for the panel. */
export interface Checks {
  headline: string;
  toFix: boolean;
  parts: { id: string; state: string; label: string; details: string }[];
  /** What the student's own test command would print. */
  details: string;
}

/** What a page asks the server again and again. */
export interface Status {
  /** It changes when the student's file does. */
  version: string;
  /** Absent while they run. */
  checks?: Checks;
}
