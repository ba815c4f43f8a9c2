/** One true bearing, taken from a known place. */
export interface BearingObservation {
  timeS: number;
  ownEastM: number;
  ownNorthM: number;
  bearingDeg: number;
  /** Where an echo or the stadimeter gave one. */
  rangeM?: number;
  /** The range's standard error as a share of it; an echo's 1% if absent. */
  rangeErrorShare?: number;
  /** Of one steady line, the same throughout a log, as received: both ships' Doppler is in it. */
  frequencyHz?: number;
}

/** Her speed from outside the plot, as by a turn count. */
export interface KnownSpeed {
  speedMps: number;
  /** Its standard error. */
  doubtMps: number;
}

/** The region that holds the target nine times in ten. */
export interface ErrorEllipse {
  eastM: number;
  northM: number;
  semiMajorM: number;
  semiMinorM: number;
  majorAxisDeg: number;
}

/** The target as it was at the last bearing, from where that bearing was taken. */
export interface TmaSolution {
  timeS: number;
  eastM: number;
  northM: number;
  bearingDeg: number;
  rangeM: number;
  courseDeg: number;
  speedMps: number;
  /** The 90% interval on range. */
  rangeLowM: number;
  rangeHighM: number;
  ellipse: ErrorEllipse;
  ambiguous: boolean;
  /** The own course that would help most; null unless ambiguous. */
  suggestedCourseDeg: number | null;
  /** When the target altered course, if it did. The solution is then for its new course. */
  zigTimeS: number | null;
}

/** Work that pauses now and then, so that it can be spread over frames. */
export type Steps<Result> = Generator<void, Result>;
