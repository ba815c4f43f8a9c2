export const GROUNDING = {
  /** She takes the ground unhurt at up to this speed and this rate of descent. */
  gentleMps: 0.8,
  gentleSinkMps: 0.65,
  /** On level ground, times the square of her speed. A slope of one in ten nearly doubles it. */
  percentPerMps2: 0.3,
  slopeFactor: 8,
  percentPerSinkMps: 2,
  /** She is flooded down to the bottom at this rate, with no pump running. */
  settlesMps: 0.5,
  /** She rises this far from the bottom, unless she is ordered higher. */
  liftsM: 15,
} as const;

/** Its beam points straight down, so little of it goes abroad. */
export const SOUNDER = { belowPingDb: 28, readingsKept: 12 } as const;

/** How the crew reads the chart. */
export const PILOTAGE = {
  lookAheadS: 180,
  clearanceM: 3,
  /** There is no diving in less water than this, so the answer is to turn away. */
  shoreM: 22,
} as const;

/** How everyone else keeps off the ground. */
export const SEA_ROOM = {
  /** The least water that a ship chooses to enter, and that the director starts anyone in. */
  wantedM: 25,
  lookAheadM: { ship: 1500, convoy: 4000, whale: 500 },
  /** A submarine, or a dipped sonar, stays this far off the bottom. */
  clearanceM: 15,
  /** A ship that touches keeps only enough way to swing her head. */
  touchingMps: 1,
} as const;
