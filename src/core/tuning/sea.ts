export const WAVES = {
  /** Significant wave height at sea states 0 to 7. Some swell always runs in these waters. */
  significantHeightM: [0.15, 0.3, 0.6, 1.25, 2.5, 4, 6, 8],
  /** The most energetic wavelength is this much, plus so many times the significant height. */
  peakWavelengthM: 12,
  peakWavelengthPerHeight: 22,
  /** Each train's length, and how far it runs off the wind. No two lengths share a beat. */
  trains: [
    { wavelengthM: 151, offWindDeg: 8 },
    { wavelengthM: 97, offWindDeg: -17 },
    { wavelengthM: 61, offWindDeg: 26 },
    { wavelengthM: 38.3, offWindDeg: -6 },
    { wavelengthM: 23.9, offWindDeg: -39 },
    { wavelengthM: 14.9, offWindDeg: 19 },
    { wavelengthM: 9.1, offWindDeg: 52 },
    { wavelengthM: 5.3, offWindDeg: -28 },
  ],
} as const;

/** The earth's radius, stretched for the way that air bends light round it. */
export const OPTICAL_EARTH_RADIUS_M = 7_600_000;

export const BEING_SEEN = {
  /** The visibility for which the reaches are given. They scale with it. */
  standardVisibilityM: 12_000,
  /** Base: the chance in a second, alongside. Feather: the speed that doubles it. */
  showing: {
    scope: { base: 0.06, reachM: 3000, featherKt: 4 },
    snorkel: { base: 0.12, reachM: 6000, featherKt: 8 },
    both: { base: 0.15, reachM: 6000, featherKt: 8 },
    broached: { base: 1, reachM: 8000, featherKt: 8 },
  },
  /** How much each sea state adds to the whitecaps that a mast hides among. */
  clutterPerSeaState: 0.5,
  alertness: { merchant: 0.7, idleEscort: 1.5, huntingEscort: 2.5 },
} as const;

export const DARKNESS = {
  /** Night falls between these heights of the sun. */
  duskDeg: -3,
  nightDeg: -10,
  /** Shares of a lookout's reach by day: by the stars alone, and what a clear moon and a fire add. */
  starlight: 0.3,
  fullMoon: 0.35,
  fire: 0.5,
  fireReachM: 5000,
} as const;

export const DEFAULT_LAYER_DEPTH_M = 100;

/** A made-up sea's temperature, at so many metres under its layer. */
export const MADE_UP_WATER = [
  [0, 8],
  [30, 7],
  [200, 5.5],
  [600, 2.5],
  [1000, 0],
  [4000, -0.9],
] as const;

/** How a day's water differs from the almanac's. */
export const MIXED_LAYER = {
  /** The almanac's layer lies where its temperature has moved this far from the surface's. */
  changeC: 0.4,
  shallowestM: 25,
  deepestM: 400,
  /** The day's layer lies at this share of the almanac's depth. */
  depthShare: { least: 0.6, most: 1.6 },
  /** Each sea state above the first figure stirs it this much deeper. */
  stirsAboveSeaState: 3,
  stirredMPerSeaState: 12,
  /** Mixed water gives way to the almanac's over this depth. */
  thermoclineM: 10,
  /** The day's step in temperature there, as a share of the difficulty's. */
  stepShare: { least: 0.5, most: 1.5 },
  /** The most that a calm, clear afternoon warms the surface, and the sea state that undoes it. */
  warmingC: 0.8,
  warmingStepC: 0.4,
  breezySeaState: 2,
  /** The water lags the sun by this long. */
  lagHours: 2,
  changesEveryS: 900,
} as const;

/** Near the equinox, under a full moon. */
export const DEFAULT_HEAVENS = { month: 9, moon: 1 } as const;

/** For a patrol whose conditions are drawn from its seed. */
export const SEASONS = {
  /** Cadet's patrols begin in daylight, and in the months that have a layer to hide under. */
  kindHours: { least: 8, most: 13 },
  kindMonths: { least: 6, most: 10 },
} as const;

export const FRONTS = {
  leastGapS: 720,
  mostGapS: 1500,
  /** Rain, cloud and visibility change over the first time, and the sea over the second. */
  arrivesS: 20,
  seaBuildsS: 60,
  /** A front moves the sea state by about this much, about a mean drawn toward the usual one. */
  seaStateSwing: 1.3,
  /** Of a made-up sea. A real one's comes from the almanac's wind. */
  usualSeaState: 2.5,
  rainChance: 0.3,
  fogChance: 0.08,
  clearVisibilityM: { least: 9000, most: 16_000 },
  downpourVisibilityM: 3000,
  fogVisibilityM: 2000,
} as const;

export const OPTICS = {
  /** A torpedo deeper than this leaves no track. */
  trackDepthM: 25,
  /** How far the periscope, and a lookout, can make out a track. */
  trackFromScopeM: 4000,
  trackFromLookoutM: 1200,
  /** An explosion deeper than this raises no column. */
  burstDepthM: 90,
  burstHeightM: 45,
  burstLastsS: 14,
  /** The stadimeter takes a ship whose hull lies this near the crosshair. */
  stadimeterWithinDeg: 1.5,
  stadimeterBearingErrorDeg: 0.2,
  /** Its standard error, as a share of the range: so much, and so much more for each kilometre. */
  stadimeterErrorShare: 0.015,
  stadimeterErrorSharePerKm: 0.01,
} as const;
