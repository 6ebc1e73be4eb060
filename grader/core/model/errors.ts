/** A problem that the user can mend. Its message names the file, the cause and the mend. */
export class DozenError extends Error {}

/** A ruling that cannot be recorded. The message suits the terminal and the review page alike. */
export class Refusal extends DozenError {
  constructor(
    message: string,
    /** How to mend it on the command line. */
    readonly flagAdvice?: string,
  ) {
    super(message);
  }
}
