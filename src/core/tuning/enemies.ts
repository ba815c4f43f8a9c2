import type { ShipClass } from '../reports';

export interface Agility {
  accelerationMps2: number;
  turnDegPerS: number;
}

export const AGILITY: Readonly<Record<ShipClass, Agility>> = {
  freighter: { accelerationMps2: 0.025, turnDegPerS: 0.9 },
  tanker: { accelerationMps2: 0.02, turnDegPerS: 0.75 },
  escort: { accelerationMps2: 0.2, turnDegPerS: 3 },
  submarine: { accelerationMps2: 0.12, turnDegPerS: 3 },
  trawler: { accelerationMps2: 0.08, turnDegPerS: 2.5 },
};

export const SEAMANSHIP = {
  /** Slower than this, a rudder loses its grip. */
  steerageKt: 4,
  submarineDiveMps: 1.2,
  waypointReachedM: 250,
  /** A ship out of station steers to close the gap in about this long. */
  stationKeepingS: 180,
  /** A ship gives way to one that would pass within the first distance, inside the time. */
  berthM: 220,
  lookAheadS: 100,
  lookAroundM: 1500,
  giveWayDeg: 45,
  /** A wreck loses her way at this rate, and breaks up, out of a torpedo's way, so far gone. */
  wreckDragMps2: 0.12,
  breaksUpShare: 0.5,
  signalLampS: 25,
} as const;

export interface ZigZag {
  leastDeg: number;
  mostDeg: number;
  leastS: number;
  mostS: number;
}

/** A convoy that zig-zags in quiet times keeps to one of these. */
export const ZIG_PLANS = {
  long: { leastDeg: 10, mostDeg: 22, leastS: 480, mostS: 780 },
  usual: { leastDeg: 10, mostDeg: 22, leastS: 360, mostS: 600 },
  wide: { leastDeg: 22, mostDeg: 35, leastS: 360, mostS: 600 },
  short: { leastDeg: 12, mostDeg: 25, leastS: 210, mostS: 330 },
} as const satisfies Record<string, ZigZag>;

/** Legs alternate to each side of the base course. */
export const ZIG_ZAGS = {
  alarmed: { leastDeg: 20, mostDeg: 35, leastS: 80, mostS: 140 },
  /** Wide enough to clear the baffles. */
  screening: { leastDeg: 42, mostDeg: 55, leastS: 70, mostS: 110 },
  prowling: { leastDeg: 25, mostDeg: 50, leastS: 150, mostS: 260 },
  wandering: { leastDeg: 5, mostDeg: 40, leastS: 200, mostS: 500 },
} as const satisfies Record<string, ZigZag>;

export const MERCHANT = {
  /** It takes this long to pass an alarm round the ships, and have them act on it. */
  actsAfterS: 60,
  calmsAfterS: 600,
  /** A convoy keeps together until so many of its ships have been hit. */
  hitsToScatter: 3,
  scatterWithinM: 6000,
  scatterLeastS: 300,
  scatterMostS: 600,
  /** Each flees to within this much of straight away from the sinking. */
  scatterFanDeg: 40,
} as const;

/** Standard errors of what an enemy makes of each clue. */
export const CLUE_ERRORS = {
  echo: { bearingDeg: 1.2, rangeShare: 0.015, depthM: 22 },
  /** Barely out of the reverberation, and most likely bent on its way. */
  faintEcho: { bearingDeg: 4, rangeShare: 0.1, depthM: 60 },
  sighting: { bearingDeg: 1, rangeShare: 0.05, depthM: 0 },
  /** A noise gives a good bearing, and only its loudness to judge the range by. */
  noise: { bearingDeg: 2, rangeShare: 0.25, depthM: 45 },
  /** A ping comes from miles off, where a duct makes near and far sound much alike. */
  ping: { bearingDeg: 2, rangeShare: 0.5, depthM: 45 },
  /** Of a torpedo's run, plotted backwards, so that the error grows along it. */
  track: { bearingDeg: 7, rangeShare: 0.25, depthM: 30 },
} as const;

export const PLOTTING = {
  /** No fix is better than this. */
  leastErrorM: 20,
  /** A fix goes stale at this rate. */
  errorGrowthMps: 2,
  /** A clue this many standard errors from the plot starts a new one. */
  freshStartErrors: 4,
  /** Only fixes this good, and this close in time, give a course and speed. */
  trackableErrorM: 150,
  trackableGapS: 40,
  /** This share of a surprise is put down to her motion over so many seconds. */
  velocityGain: 0.3,
  smoothingS: 12,
  /** The plot runs on by dead reckoning for this long. */
  reckonS: 90,
  /** A misjudged range stays misjudged for this long, so that listening on does not cure it. */
  misjudgedForS: 60,
} as const;

/** For escorts and submarines alike. */
export const HUNTER = {
  /** A noise must be heard for this long before the operator calls it a contact. */
  classifyS: 12,
  /** A ship has lost contact after this long without a clue. */
  holdsS: 30,
  alertS: 150,
  searchS: 300,
  datumReachedM: 400,
  firstSearchLegM: 500,
  runOutS: 45,
  evadeS: 50,
  /** A torpedo heading within this angle of a ship is inbound. */
  inboundDeg: 35,
  /** She turns this far from the torpedo's bearing. */
  evadeTurnDeg: 115,
  /** A depth charge this near deafens a sonar for so long. */
  deafenedWithinM: 1800,
  deafenedS: 30,
} as const;

export const ESCORT = {
  sprintKt: 24,
  /** Nearer the datum than this, she slows so as to hear. */
  listenWithinM: 2200,
  huntKt: 15,
  attackKt: 18,
  pingIntervalS: 8,
  /** On patrol she pings in short sweeps. */
  sweepS: 30,
  sweepEveryS: 270,
  /** Between one escort's sweep and the next's, so that they are not taken for a hunt. */
  sweepStaggerS: 90,
  holdsToM: 4200,
  /** An echo weaker than this is a faint one. */
  clearEchoDb: 2.5,
  /** Nearer than this, an echo comes back while her sonar still rings from the ping. */
  blindM: 650,
  attackWithinM: 850,
  /** She attacks a plot no vaguer than this. */
  attackErrorM: 170,
  /** A run that has not crossed its mark in this long is ended with a pattern where she is. */
  longestRunS: 120,
  /** This near her mark she is committed to it, whatever else she hears. */
  committedM: 120,
  /** She supposes that a boat she has lost is diving at about this rate. */
  supposedDiveMps: 0.4,
  /** She rams a boat that she believes shallower than this. */
  ramDepthM: 18,
  /** She circles a cripple at this range, for so long. */
  standBy: { rangeM: 1300, speedKt: 12, forS: 1500 },
  torpedoes: 2,
  /** She spends a torpedo only on a plot this sharp. */
  torpedoErrorM: 60,
  torpedoLeastM: 700,
  torpedoMostM: 2500,
  torpedoIntervalS: 180,
  dip: {
    reachM: 1100,
    belowLayerM: 40,
    deepestM: 200,
    /** She slows to the first speed, and the sonar works below the second. */
    speedKt: 4,
    worksBelowKt: 7,
    /** She dips this near the datum, after so long without contact. */
    withinM: 1200,
    afterS: 25,
    lastsS: 80,
    restS: 120,
  },
} as const;

export const SUBMARINE = {
  patrolDepthM: 60,
  /** Her sonar is built to pick another boat's machinery out of the sea, and gains this on it. */
  tonalGainDb: 7,
  stalkKt: 6,
  /** Within torpedo range she slows, to hear and not be heard. */
  creepKt: 4,
  sidestepDeg: 60,
  withdrawKt: 11,
  fireWithinM: 2600,
  /** She fires only on a contact this fresh. */
  fireWithinS: 10,
  torpedoes: 4,
  torpedoIntervalS: 150,
  shallowestM: 35,
  deepestM: 200,
  /** Evading, she makes for this far the other side of the layer. */
  crossLayerM: 40,
} as const;

export const WHALE = { speedKt: 3, depthM: 45, singsS: 70, restsS: 35 } as const;
