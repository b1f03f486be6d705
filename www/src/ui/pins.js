/** The pins by row, back row first, as the bowler sees them. */
export const PIN_ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];
