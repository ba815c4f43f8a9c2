/** What sails on each rung of the ladder, counted from 1. */
export const LADDER = {
  merchantsOnFirstRung: 3,
  mostMerchants: 16,
  rungsPerEscort: 2,
  mostEscorts: 6,
  /** One more submarine shadows the convoy from each of these rungs. */
  submarineRungs: [3, 7],
  tankerChance: 0.3,
  trawlerChance: 0.35,
  whaleChance: 0.4,
} as const;

/** What a convoy's approach is drawn from. `passesM` is how far off its base track would take it. */
export const ENCOUNTERS = {
  kind: {
    rangeM: { least: 7000, most: 9500 },
    passesM: { least: 600, most: 2400 },
    speedKt: { least: 7, most: 9.5 },
  },
  usual: {
    rangeM: { least: 8000, most: 14_000 },
    passesM: { least: 500, most: 7000 },
    speedKt: { least: 7, most: 12 },
  },
} as const;

/** Columns for each row, roughly, and the gaps between them. */
export const FORMATIONS = {
  box: { breadth: 1, columnGapM: 800, rowGapM: 600 },
  broad: { breadth: 3, columnGapM: 900, rowGapM: 500 },
  file: { breadth: 0.2, columnGapM: 700, rowGapM: 650 },
} as const;
export type Formation = keyof typeof FORMATIONS;

/** Where each escort in turn is stationed, from the convoy's course. Either may be mirrored. */
export const SCREENS = [
  [0, 75, -75, 180, 35, -35],
  [40, -40, 110, -110, 0, 180],
  [70, -20, 160, -100, 20, -60],
] as const;

export const CONVOY = {
  /** It appears within this angle of our bow, so never in the baffles. */
  offBowDeg: 120,
  /** However it is drawn, a boat that starts at once can meet it at this speed. */
  interceptKt: 5.9,
  /** Escorts keep this far outside the merchants. */
  screenM: { least: 900, most: 1700 },
  /** A submarine lurks this far from us, toward the convoy. */
  submarineRangeM: { least: 4500, most: 6500 },
  submarineDepthM: { least: 50, most: 140 },
  neutralRangeM: { least: 3500, most: 7000 },
} as const;

export const FLAG = {
  /** Broadcasts are copied, and stores are taken, no deeper than this. */
  deepestM: 25,
  /** A sighting is this old when it is broadcast, and another follows so often. */
  lateS: { least: 300, most: 900 },
  reportsEveryS: 900,
  /** No report is further out than these. */
  radiusM: 3500,
  courseDeg: 20,
  speedKt: 3,
  /** Courses are given to this. */
  courseStepDeg: 10,
  confirmsAfterS: 600,
  /** The tender waits this long once the boat has been told of her, and so long for her to come up. */
  tenderWaitsS: 300,
  waitsForBoatS: 1800,
} as const;

export const DIRECTOR = {
  betweenWavesS: 30,
  /** A ship this far off, and opening, has got away; further still, she leaves the world. */
  escapedM: 18_000,
  forgottenM: 24_000,
  closeContactM: 6000,
  writeOffS: 900,
  /** The write-off clock starts this long after a new convoy should have come abeam. */
  approachS: 300,
  /** By now the convoy has reached air cover, whoever is still in touch. */
  longestWaveS: 5400,
} as const;
