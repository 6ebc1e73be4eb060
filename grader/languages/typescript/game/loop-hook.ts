/** The name by which the student's loops report their line. */
export const LOOP_HOOK = "$dozenLoop";
