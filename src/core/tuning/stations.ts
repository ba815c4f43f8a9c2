import { yardsToMetres } from '../units';

/** How the sonarman tells one noise from another. */
export const TRACKER = {
  /** He compares the hydrophones with his contacts this often. */
  intervalS: 0.5,
  /** A noise this near a contact's expected bearing is that contact. */
  gateDeg: 3,
  /** A noise louder than this is close aboard and can swing fast, so each decibel over widens its gate. */
  closeAboardDb: 22,
  gateGrowthDegPerDb: 0.6,
  /** The gate widens by this much while a contact goes unheard. */
  gateGrowthDegPerS: 0.1,
  /** The shares of each error that correct the bearing and its rate (an alpha-beta filter). */
  bearingGain: 0.25,
  rateGain: 0.012,
  /** A noise is named once it has been heard this many times. */
  hearingsToName: 5,
  /** An unnamed noise is forgotten, and a named one lost, after this much silence. */
  forgetS: 3,
  loseS: 40,
  /** So many lost contacts are remembered, for so long, in case they are heard again. */
  lostKept: 12,
  rememberS: 900,
  /** A new noise this near where a lost contact should be is her, and the gate grows to a limit. */
  regainDeg: 5,
  regainGrowthDegPerS: 0.05,
  widestRegainDeg: 25,
  /** Her bearing is run on at its last rate for no longer than this. */
  reckonS: 120,
  /** Two contacts this close have become one trace. */
  mergeDeg: 0.7,
  /** A new contact is called out only this far from all others; nearer, it is merely logged. */
  announceApartDeg: 12,
} as const;

export const DIAL = {
  /** The dial must rest this long before it locks, so that it can be swept through a trace. */
  settleS: 0.3,
  /** The guide points to a signal this far off. */
  guideDeg: 40,
  /** A click this near a trace means the trace. */
  snapDeg: 3,
  logIntervalS: 4,
  /** Twenty minutes of bearings for each contact. */
  bearingsKept: 300,
} as const;

export const WATERFALL = { secondsPerLine: [0.1, 1, 3], lines: 200 } as const;

/** Where the TDC's cranks stand at the start of a patrol. */
export const TDC_DEFAULTS = {
  rangeM: yardsToMetres(4000),
  armingM: yardsToMetres(500),
  runDepthM: 6,
  spreadDeg: 2,
} as const;

/** The TMA plot shows, and auto-solve uses, this much of the target's history. */
export const TMA_WINDOW_S = 720;

export const WIRE = {
  /** One nudge turns the fish by this much. */
  nudgeDeg: 5,
  /** A nudge puts the aim point at least this far ahead of the fish. */
  nudgeReachM: 1200,
} as const;

export const SCOPE_RANGES_YD = [5000, 10_000, 20_000, 2500] as const;

/** One press of a helm key changes the order by this much. */
export const HELM_STEPS = { rudderDeg: 5, depthM: 10, courseDeg: 10 } as const;

export const TELEPRINTER = { charactersPerS: 34, columns: 46, linesKept: 200 } as const;

export const PLOT = {
  trackIntervalS: 30,
  /** Six hours of track. */
  trackPointsKept: 720,
  /** Of each kind. */
  marksKept: 24,
  /** Between the bearings of a contact that sonar is not locked on. */
  logIntervalS: 15,
  /** Two traces that are both heard can be one ship only if they are this close. */
  mergeWithinDeg: 10,
  chooseWithinDeg: 10,
  longestName: 16,
  mostWaypoints: 12,
  /** A waypoint is reached this near, or passed if it is abeam or astern within the second. */
  reachedWithinM: 80,
  passedWithinM: 400,
  /** The width of the chart at each zoom, from the attack to the whole gap. */
  widthsM: [12_000, 36_000, 90_000, 330_000, 1_100_000],
} as const;

/** The split-image stadimeter. Each step of its knob moves the image by one part in a hundred. */
export const SPLIT = { leastDeg: 0.02, mostDeg: 8, stepRatio: 1.01, bowStepDeg: 5 } as const;

export const WATCH = {
  /** The boat stays at action stations this long after the last threat. */
  actionStationsS: 120,
  /** An escort's routine sweep is over in half a minute. Pings that go on longer, with no such gap, are a hunt. */
  sweepS: 45,
  pingGapS: 30,
  /** Sweeps that recur within this time are the same screen's, and no news. */
  sameScreenS: 900,
  /** An escort comes down a torpedo's track within this time. */
  afterFiringS: 300,
  /** The boat is clear of a convoy when no ship has been louder than this, some four miles off, for this long. */
  clearDb: 10,
  stillNearS: 240,
  /** The same report is not called out again within this time. */
  repeatS: 15,
  /** On Cadet, the coxswain warns once the chance of being seen in a minute passes this. */
  exposureWarning: 0.25,
  exposureRepeatS: 120,
} as const;

export const TIME_COMPRESSIONS = [1, 2, 4, 8, 16, 32] as const;

/** Run on stops when one of these is passed. */
export const RUN_ON = {
  longestS: 1800,
  lowPercent: 30,
  /** A ship this loud is usually a mile or two off, and then under one. */
  nearDb: 15,
  closeDb: 21,
  shortRunM: 2300,
} as const;

/** How the first lieutenant reads the water. */
export const FORECAST = {
  depthStepM: 10,
  /** He keeps this far from crush depth and from the seabed, allowing for the chart's error. */
  clearanceM: 15,
  /** Shallower than this, a hunted boat can be run down. */
  underKeelsM: 35,
  rainStep: 0.25,
  merchantKt: 9,
  hearingStepM: 1000,
  hearingToM: 40_000,
  /** Charges take longer to reach a deep boat, so a metre of depth is worth this much of an escort's reach. */
  depthWorth: 2,
} as const;
