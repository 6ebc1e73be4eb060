import { z } from "zod";

/** Where a download or a roster came from. `plain` is one that a person made. */
export const lmsSchema = z.enum(["d2l", "canvas", "moodle", "blackboard", "plain"]);
export type Lms = z.infer<typeof lmsSchema>;

export const LMS_NAMES: Record<Lms, string> = {
  d2l: "D2L",
  canvas: "Canvas",
  moodle: "Moodle",
  blackboard: "Blackboard",
  plain: "plain",
};
