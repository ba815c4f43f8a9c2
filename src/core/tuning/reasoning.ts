/** What the escort group supposes of a boat, and how it learns. */
export const BELIEF = {
  particles: 300,
  /** The speeds that she may be making, and the odds of each. */
  speeds: [
    { kt: 4, share: 0.6 },
    { kt: 8, share: 0.3 },
    { kt: 14, share: 0.1 },
  ],
  /** The odds that she is making for under the layer, and how far under. */
  underLayerShare: 0.7,
  underLayerM: { least: 15, most: 200 },
  shallowestM: 15,
  diveMps: 1.5,
  /** She changes her mind about course, speed or depth about this often. */
  turnsEveryS: 300,
  changesSpeedEveryS: 400,
  changesDepthEveryS: 500,
  /** At each update, so that copies of one particle drift apart. */
  wanderDeg: 4,
  wanderM: 12,
  /** A burning ship was hit from somewhere between these ranges. */
  firingRangeM: { least: 800, most: 4500 },
  /** A burning ship starts the belief afresh if it has had no news for this long. */
  staleS: 180,
  /** Even a clear shot can be missed by the operator, and a noise takes time to call. */
  echoNoticed: 0.9,
  noiseNoticed: 0.6,
  /** The share of particles drawn afresh from a clue: a sharp one, a surprise, or one that fits. */
  freshShare: { sharp: 0.8, surprising: 0.7, fitting: 0.1 },
  /** A clue that fits the belief less well than this is a surprise. */
  surpriseFit: 0.05,
} as const;

/** How the group divides its work. */
export const GROUP = {
  /** One escort in this many stays with the convoy, unless the boat comes this near her. */
  oneGuardIn: 3,
  guardsReactM: 2000,
  /** While one attacks, the others hold the echo from this range. */
  holdAtM: 1200,
  holdKt: 8,
  circleWithinM: 1560,
  /** The most that a holder turns away when she finds herself too near. */
  sheerDeg: 140,
  /** A plot older than this is searched for rather than closed. */
  freshPlotS: 30,
  /** Places weighed for each ship at each update. */
  candidates: 14,
  /** She works out her sonar's reach for every so many metres of depth. */
  reachStepM: 25,
  /** Time on the spot, which makes a far place worth more than its passage alone would say. */
  dwellS: 90,
  /** Her present goal counts for this much more, so that she does not dither. */
  steadiness: 1.3,
  /** Within this range of a deep goal she slows to dip. */
  arrivedM: 800,
} as const;

/** A hostile submarine logs bearings as we do, and solves them before she fires. */
export const SUBMARINE_TMA = { intervalS: 4, bearingsKept: 90, fewestBearings: 5 } as const;
