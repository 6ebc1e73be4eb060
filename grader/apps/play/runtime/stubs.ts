/** The functions that a game has imported from the student's file, and that are still the starter's. */
export const stubs = new WeakSet<object>();

/** Whether the student has yet to write this function. It is for a module that is given to connect(). */
export function isStub(studentFunction: object): boolean {
  return stubs.has(studentFunction);
}
