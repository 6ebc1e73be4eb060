// Name: Course Staff
// Student number: 10000000
// Description: Counts, averages and charts a list of quiz marks.

// Returns how many of the marks are passMark or more.
export function countPassing(marks: number[], passMark: number): number {
  let passing = 0;
  for (const mark of marks) {
    if (mark > passMark) {
      passing++;
    }
  }
  return passing;
}

// Returns the mean of the marks. Throws an error if there are none.
export function average(marks: number[]): number {
  if (marks.length === 0) {
    throw new Error("no marks");
  }
  let total = 0;
  for (const mark of marks) {
    total += mark;
  }
  return total / marks.length;
}

// Prints each of the marks with a bar of that length. Returns nothing.
export function printBars(marks: number[]): void {
  for (const mark of marks) {
    console.log(`${mark}: ${"#".repeat(mark)}`);
  }
}
