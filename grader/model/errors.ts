/** A problem that the user can mend. Its message names the file, the cause and the mend. */
export class DozenError extends Error {}
