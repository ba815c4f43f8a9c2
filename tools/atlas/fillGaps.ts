/** Rows of nodes, from the south-west. A gap is land, or lies under the seabed. */
export type Sheet = (number | null)[][];

/** Below its last reading, a column forgets how it differed from its neighbours over this depth. */
const FORGETS_OVER_M = 400;
const AROUND = [-1, 0, 1].flatMap((north) => [-1, 0, 1].map((east) => [north, east] as const));

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Fills inward from each gap's rim. `guess` is what one neighbour makes of a node. */
function spread(
  sheet: Sheet,
  guess: (value: number, from: [number, number], to: [number, number]) => number,
): number[][] {
  if (sheet.flat().every((value) => value === null)) throw new Error('A level has no readings.');
  let filled = sheet;
  while (filled.flat().includes(null)) {
    const known = filled;
    filled = known.map((values, row) =>
      values.map((value, column) => {
        if (value !== null) return value;
        const guesses = AROUND.flatMap(([north, east]) => {
          const beside = known[row + north]?.[column + east] ?? null;
          return beside === null
            ? []
            : [guess(beside, [row + north, column + east], [row, column])];
        });
        return guesses.length > 0 ? mean(guesses) : null;
      }),
    );
  }
  return filled as number[][];
}

export const fillSheet = (sheet: Sheet): number[][] => spread(sheet, (value) => value);

/** Each level carries on from the one above, so that a column has no step where its readings end. */
export function fillLevels(levels: Sheet[], depthsM: number[]): number[][][] {
  const filled = [fillSheet(levels[0])];
  for (let level = 1; level < levels.length; level++) {
    const above = filled[level - 1];
    const kept = Math.exp((depthsM[level - 1] - depthsM[level]) / FORGETS_OVER_M);
    const isEmpty = levels[level].flat().every((value) => value === null);
    const carryOn = (value: number, from: number[], to: number[]): number =>
      value + kept * (above[to[0]][to[1]] - above[from[0]][from[1]]);
    filled.push(isEmpty ? above : spread(levels[level], carryOn));
  }
  return filled;
}
