export const WIDTH = 9;
export const HEIGHT = 9;
export const MINES = 10;
