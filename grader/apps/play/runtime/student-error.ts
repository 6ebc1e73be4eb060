/** Something went wrong in the student's code. The message is a sentence for them that names the function. */
export class StudentError extends Error {
  override name = "StudentError";
}

export function messageOf(problem: unknown): string {
  return problem instanceof Error ? problem.message : String(problem);
}
