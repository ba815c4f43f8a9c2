/** What a ship gives off. Levels are above the noise of one second's look, when her broadband is barely heard. */
export const LINES = {
  /** Her hum, pump and blower, as at her cruising speed, whatever she is doing. */
  steadyDb: [12, 7, 3],
  /** These are multiples of a rate, and grow with her speed. */
  firingDb: [10, 7, 4],
  bladeDb: [8, 4],
  /** A screw modulates her broadband once for each blade, and less deeply once for each turn. */
  bladeBeatDb: 10,
  shaftBeatDb: 5,
  /** Sisters differ from their class by up to this share. */
  sisterPitchShare: 0.004,
  sisterTurnsShare: 0.015,
  /** Below this her screw is only trailing. */
  leastKt: 0.5,
} as const;

/** A screw cavitates fully at this speed, and later at depth. Without bubbles its beat is this much fainter. */
export const SCREW_CAVITATION = { surfaceKt: 7, metresPerKt: 12, absentDb: 6 } as const;

export const ANALYSER = {
  highestHz: 400,
  fastestBeatHz: 25,
  /** Loss is traced at these pitches, and read between them. */
  bandsHz: [60, 250],
  /** At low pitch an array's beam is this many times wider. */
  beamWidening: 3,
  /** No integration would raise anything fainter. */
  faintestDb: -6,
  /** The standard error of a faint tone's frequency in one second. A loud one's is a third of it. */
  errorHz: { lines: 0.07, beats: 0.02 },
  /** Tones nearer than this are one. */
  resolutionHz: { lines: 0.25, beats: 0.08 },
  integrationsS: [2, 8, 30],
  /** A tone is drawn once its sum stands this many standard errors above the noise. */
  thresholdErrors: 4,
  rows: 48,
} as const;

/** How the sonarman does it, when it is left to him. */
export const SONARMAN = {
  /** He counts turns against a stopwatch for this long, and so only to the nearest turn in that time. */
  countS: 30,
  /** He then takes this long to go through the book, and looks again after each count. */
  bookS: 60,
  /** He overlooks lines that are nearer the noise than this. */
  noticesDb: 2,
  /** A ship as loud as this, with no beat, has stopped her screw. */
  plainDb: 6,
  /** He names no class on less. */
  leastConfidence: 0.35,
  /** He leaves the captain's count alone, unless her turns have changed by this share. */
  changedShare: 0.1,
} as const;
