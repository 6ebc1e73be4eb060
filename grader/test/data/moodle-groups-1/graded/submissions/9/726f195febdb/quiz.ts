// Name: YOUR NAME HERE
// Student number: YOUR STUDENT NUMBER HERE
// Description: TODO describe this file

// TODO: replace this line with a comment that says what countPassing does.
export function countPassing(marks: number[], passMark: number): number {
  return 0;
}

// TODO: replace this line with a comment that says what average does.
export function average(marks: number[]): number {
  return 0;
}

// TODO: replace this line with a comment that says what printBars does.
export function printBars(marks: number[]): void {}
