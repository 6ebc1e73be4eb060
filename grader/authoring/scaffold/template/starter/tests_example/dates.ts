// Name: YOUR NAME HERE
// Student number: YOUR STUDENT NUMBER HERE
// Description: TODO describe this file

// TODO: replace this line with a comment that says what isLeapYear does.
export function isLeapYear(year: number): boolean {
  return false;
}

// TODO: replace this line with a comment that says what daysInMonth does.
export function daysInMonth(year: number, month: number): number {
  return 0;
}
