import { BOOK } from '../../core/recognition';
import type { Signal, SoundClass } from '../../core/reports';
import type { BearingObservation } from '../../core/tma/types';
import { WATERFALL } from '../../core/tuning/stations';
import type { Classification } from './classifier';

type Finder = 'captain' | 'sonarman';

export interface Identity {
  /** A class in the recognition book. */
  name: string;
  /** 0 to 1. The captain's word is not doubted. */
  confidence: number;
  by: Finder;
}

export interface ScrewCount {
  turnsPerMinute: number;
  blades: number;
}

/** The sonarman's idea of one source of noise. It may really be two ships, or the same one twice. */
export interface Contact {
  /** "S1", "S2"…; null until he is sure that it is there. */
  name: string | null;
  bearingDeg: number;
  bearingRateDegPerS: number;
  /** The last raw bearing, which is what he logs: smoothed ones would mislead the solver. */
  heardBearingDeg: number;
  heardTick: number;
  hearings: number;
  excessDb: number;
  /** A lost contact is kept for a while, and for as long as fire control has it as the target. */
  lost: boolean;
  sound: SoundClass | null;
  observations: BearingObservation[];
  /** How long the dial has been locked on her, in all. */
  listenedS: number;
  identity: Identity | null;
  /** With her identity, it gives `countedSpeed`. */
  turns: (ScrewCount & { doubtShare: number; by: Finder; tick: number }) | null;
  /** The line whose frequency is logged with her bearings, as it was last heard. */
  line: { hz: number; tick: number } | null;
}

/** A tone that stands out of the noise. */
export interface Peak {
  hz: number;
  excessDb: number;
}

export interface ToneSum {
  hz: number;
  power: number;
  weight: number;
}

/** What the dial was on. */
export interface Subject {
  contact: string | null;
  bearingDeg: number;
}

export interface AnalyserRow {
  tick: number;
  subject: Subject;
  lines: Peak[];
  beats: Peak[];
}

/** What lies behind the narrowband page, the turn count and the book. */
export interface Analyser {
  /** Which of the integration times is chosen. */
  integration: number;
  summing: { subject: Subject; seconds: number; lines: ToneSum[]; beats: ToneSum[] };
  /** Oldest first. */
  rows: AnalyserRow[];
  cursorHz: number;
  comb: ScrewCount;
  /** The class at which the book lies open. */
  bookAt: string;
}

export interface WaterfallLine {
  headingDeg: number;
  selfNoiseDb: number;
  signals: Signal[];
  /** Where the TDC then had the target, if it had one. */
  tdcBearingDeg: number | null;
}

/** A ring of lines: the nth ever written lies at n modulo its length. */
export interface WaterfallRoll {
  lines: WaterfallLine[];
  written: number;
}

export interface Waterfall {
  frame: 'true' | 'relative';
  /** Which roll is on show. All three are always written, so switching keeps the history. */
  speed: number;
  rolls: WaterfallRoll[];
}

export interface LogLine {
  tick: number;
  text: string;
}

/** When something was last heard, and where. */
export interface Hearing {
  tick: number;
  bearingDeg: number;
}

/** What the main display can show, in the order in which it turns to them. */
export const SONAR_PAGES = ['waterfall', 'water', 'narrowband', 'turns', 'book'] as const;
export type SonarPage = (typeof SONAR_PAGES)[number];

/** What the water page can shade: where we are pinged, where we are heard, and where we hear. */
export const WATER_VIEWS = ['pinged', 'heard', 'hearing'] as const;
export type WaterView = (typeof WATER_VIEWS)[number];

export interface Sonar {
  page: SonarPage;
  waterView: WaterView;
  dialBearingDeg: number;
  /** Where the hydrophone was last ordered to point. */
  hydrophoneBearingDeg: number | null;
  /** When the dial was last moved by hand. */
  dialTick: number;
  /** The name of the contact that the dial is tracking. */
  locked: string | null;
  signals: Signal[];
  /** Tentative noises as well as named contacts. */
  contacts: Contact[];
  contactsNamed: number;
  spectrumDb: number[];
  classification: Classification | null;
  waterfall: Waterfall;
  analyser: Analyser;
  log: LogLine[];
  pingTick: number | null;
  /** Null once our last ping has been answered for, with a range or without. */
  awaitedEcho: { dueTick: number; others: number } | null;
  /** The latest enemy ping, and the first of the unbroken run that it ends. */
  enemyPingTick: number | null;
  pingingTick: number | null;
  /** When a ship was last heard close by. She is still there, though she fade into the baffles. */
  closeTick: number | null;
  /** The latest of each of the enemy's attacks. */
  attacks: { torpedo: Hearing | null; run: Hearing | null; charges: Hearing | null };
}

export function createWaterfall(): Waterfall {
  const rolls = WATERFALL.secondsPerLine.map(() => ({ lines: [], written: 0 }));
  return { frame: 'true', speed: 0, rolls };
}

function createAnalyser(bearingDeg: number): Analyser {
  return {
    integration: 0,
    summing: { subject: { contact: null, bearingDeg }, seconds: 0, lines: [], beats: [] },
    rows: [],
    cursorHz: 100,
    comb: { turnsPerMinute: 60, blades: 3 },
    bookAt: BOOK[0].name,
  };
}

export function createSonar(dialBearingDeg: number): Sonar {
  return {
    page: 'waterfall',
    waterView: 'pinged',
    dialBearingDeg,
    hydrophoneBearingDeg: null,
    dialTick: 0,
    locked: null,
    signals: [],
    contacts: [],
    contactsNamed: 0,
    spectrumDb: [],
    classification: null,
    waterfall: createWaterfall(),
    analyser: createAnalyser(dialBearingDeg),
    log: [],
    pingTick: null,
    awaitedEcho: null,
    enemyPingTick: null,
    pingingTick: null,
    closeTick: null,
    attacks: { torpedo: null, run: null, charges: null },
  };
}
