import type { Lms } from "../lms.ts";

/** The start of the label in Moodle's form. */
export const ALLOW_NEWER = "Allow updating records that have been modified more recently";

const STEPS: Record<Lms, [marks?: string, feedback?: string]> = {
  d2l: [
    "In D2L, import grades.csv in Grades > Enter Grades > Import. Students may see the marks at once.",
    "Give feedback.zip to Add Feedback Files, on the assignment's submissions page.",
  ],
  canvas: [
    "In Canvas, import grades.csv in Grades > Import. Under manual posting, post the grades afterwards.",
    "Give feedback.zip to Re-Upload Submissions, on the assignment's page.",
  ],
  moodle: [
    `In Moodle, give grades.csv to Upload grading worksheet. After any earlier upload, tick "${ALLOW_NEWER}", ` +
      "or Moodle skips the rows.",
    "After the marks, give feedback.zip to Upload multiple feedback files in a zip.",
  ],
  blackboard: ["In Blackboard, give grades.csv to Work Offline > Upload in the Grade Center, and tick its column."],
  plain: [],
};

/** How to upload to the LMS that the roster is from, a line for each file. */
export function uploadSteps(lms: Lms | undefined, hasFeedback: boolean): string[] {
  return STEPS[lms ?? "plain"].slice(0, hasFeedback ? 2 : 1).filter((step) => step !== undefined);
}
