/**
 * What lifts a doubt:
 * - `mend`: only removing its cause;
 * - `look`: a TA who confirms or changes the marks of this very file;
 * - `confirm`: a TA who confirms the marks of this very file, having been told of this very doubt;
 * - `confirm-once`: the same, for a doubt that has nothing to do with the file, and so stays lifted when that changes.
 */
export type Remedy = "mend" | "look" | "confirm" | "confirm-once";

/** Everything that can keep a mark out of the upload, in the order in which it is told. docs/ta.md explains each. */
export const REMEDIES = {
  // Whose work it is
  unmatched: "mend",
  identity: "confirm",
  // The TAs' decisions
  held: "mend",
  stale: "mend",
  unapplied: "mend",
  "lost-decision": "confirm-once",
  "misplaced-decision": "confirm-once",
  "short-extension": "confirm",
  // Which work counts, and what it earned
  damage: "confirm",
  "newer-upload": "confirm",
  "different-work": "confirm",
  broken: "look",
  misjudged: "look",
  "which-file": "look",
  time: "look",
  fell: "confirm",
  unmarked: "mend",
  // Whether nothing came in time
  exempt: "mend",
  "unmatched-work": "look",
  "roster-work": "confirm",
  "group-work": "confirm",
  "stored-work": "confirm",
  "open-extension": "confirm",
  "gone-id": "confirm",
  "no-mark": "mend",
} as const satisfies Record<string, Remedy>;

export type DoubtKind = keyof typeof REMEDIES;
export const DOUBT_KINDS = Object.keys(REMEDIES) as DoubtKind[];

export const CONFIRM = "confirm (o in review, or adjust --ok)";

/** What to do about the doubts that a slip of the hand brings about. Of these, a TA is warned before they save. */
export const SLIP_ADVICE: Partial<Record<DoubtKind, string>> = {
  identity: `Undo that, or check the marks and ${CONFIRM}.`,
  "misplaced-decision": `Decide again for whomever it should apply to, and ${CONFIRM}.`,
  "short-extension": `Undo it, or ${CONFIRM}.`,
  fell: `Mend the cause, or ${CONFIRM}.`,
};

/** A reason to think that a mark may be wrong, or that it should not go to the LMS. */
export interface Doubt {
  kind: DoubtKind;
  cause: string;
  /** The cause with any advice, for staff. A confirmation quotes it, so it tells this doubt from others of its kind. */
  message: string;
}

/** A doubt for each cause that is there, so that a condition can stand before each. */
export function doubtsOf(kind: DoubtKind, ...causes: (string | false | undefined)[]): Doubt[] {
  const advice = SLIP_ADVICE[kind];
  return [...new Set(causes)].flatMap((cause) =>
    cause ? [{ kind, cause, message: advice ? `${cause} ${advice}` : cause }] : [],
  );
}
