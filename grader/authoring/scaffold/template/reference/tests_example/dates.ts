// Name: Course Staff
// Student number: 10000000
// Description: Finds leap years and the lengths of months.

const LEAP_CYCLE = 4;
const CENTURY = 100;
const LEAP_CENTURY = 400;
const FEBRUARY = 2;
const DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

// Returns whether the year is a leap year.
export function isLeapYear(year: number): boolean {
  return year % LEAP_CYCLE === 0 && (year % CENTURY !== 0 || year % LEAP_CENTURY === 0);
}

// Returns how many days the month has in that year. Throws a RangeError if there is no such month.
export function daysInMonth(year: number, month: number): number {
  if (month < 1 || month > DAYS.length) {
    throw new RangeError(`There is no month ${month}.`);
  }
  const leapDay = month === FEBRUARY && isLeapYear(year) ? 1 : 0;
  return DAYS[month - 1] + leapDay;
}
