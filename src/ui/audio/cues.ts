import type { BoatStatus } from '../../core/boat';
import { clamp, lerp } from '../../core/numbers';
import type { DamageCause, Notice, Report, ReportOf } from '../../core/reports';
import { dopplerRate } from '../../procedural/sound/pings';
import type { OneShot } from '../../procedural/sound/recipes';
import { ALL_ROUND, atStation, type Source } from './placement';

/** One sound to play once. */
export interface Cue {
  sound: OneShot;
  source: Source;
  gain?: number;
  /** The playback rate, which shifts the pitch. */
  rate?: number;
  /** Distance takes the top off a sound. */
  cutoffHz?: number;
  delayS?: number;
}

const FORE_ENDS: Source = { from: 'room', positionM: [0, 1, -6] };
const TOWER: Source = { from: 'room', positionM: [0, 2.6, 0] };
const AFTER_ENDS: Source = { from: 'room', positionM: [0, 1, 6] };
const KLAXON: Cue = { sound: 'klaxon', source: { from: 'room', positionM: [0.6, 2, -1] } };
/** The pistol of a depth charge clicks this long before its blast, and so before the damage. */
const PISTOL_S = 0.11;

const NOTICE_CUES: Readonly<Record<Notice['what'], Cue>> = {
  fired: { sound: 'own-launch', source: FORE_ENDS, gain: 1.4 },
  'tube-ready': { sound: 'tube-ready', source: FORE_ENDS },
  'stores-taken': { sound: 'tube-ready', source: FORE_ENDS, rate: 0.7 },
  'wire-ended': { sound: 'button', source: atStation('fire-control'), rate: 0.7 },
  pinged: { sound: 'ping', source: ALL_ROUND },
  sounded: { sound: 'echo', source: atStation('helm'), gain: 0.5, rate: 2.4 },
  bottomed: { sound: 'collision', source: ALL_ROUND, gain: 0.3, rate: 0.5 },
  'no-bottom': { sound: 'creak', source: ALL_ROUND },
  'lifting-off': { sound: 'creak', source: ALL_ROUND, gain: 0.6, rate: 0.7 },
  'noisemaker-away': { sound: 'noisemaker', source: AFTER_ENDS, gain: 1.5 },
  'probe-away': { sound: 'probe', source: AFTER_ENDS },
  'mast-struck': { sound: 'collision', source: TOWER, gain: 0.6, rate: 1.4 },
  'head-valve-shut': { sound: 'head-valve', source: TOWER },
  'snorkel-flooded': { sound: 'flooding', source: AFTER_ENDS, gain: 1.8 },
  'hull-creak': { sound: 'creak', source: ALL_ROUND },
  repaired: { sound: 'switch', source: atStation('damage-control'), rate: 0.6 },
};

const DAMAGE_CUES: Readonly<Record<DamageCause, readonly Cue[]>> = {
  torpedo: [
    { sound: 'hull-hit', source: ALL_ROUND, rate: 0.85 },
    { ...KLAXON, delayS: 1.2 },
  ],
  'depth-charge': [
    { sound: 'hull-hit', source: ALL_ROUND, gain: 0.8, delayS: PISTOL_S },
    { ...KLAXON, delayS: 1.2 },
  ],
  collision: [
    { sound: 'collision', source: ALL_ROUND },
    { ...KLAXON, delayS: 1 },
  ],
  grounding: [
    { sound: 'collision', source: ALL_ROUND, rate: 0.6 },
    { ...KLAXON, delayS: 1 },
  ],
  pressure: [{ sound: 'creak', source: ALL_ROUND, gain: 1.6, rate: 0.75 }],
  flooding: [{ sound: 'flooding', source: ALL_ROUND, gain: 0.6 }],
  'bent-scope': [{ sound: 'creak', source: TOWER, rate: 1.6 }],
};

function changesAboard(before: BoatStatus, now: BoatStatus): Cue[] {
  const cues: Cue[] = [];
  if (now.telegraph !== before.telegraph) cues.push({ sound: 'bell', source: atStation('helm') });
  if (now.blowing && !before.blowing) cues.push(KLAXON);
  const { scope, snorkel } = now.masts;
  if (scope.raised !== before.masts.scope.raised) cues.push({ sound: 'mast', source: TOWER });
  else if (snorkel.raised !== before.masts.snorkel.raised) {
    cues.push({ sound: 'mast', source: AFTER_ENDS, rate: 0.8 });
  }
  return cues;
}

const DUD = { sound: 'collision', rate: 1.8 } as const;

function transientCue({ sound, bearingDeg, loudness }: ReportOf<'transient'>): Cue {
  return {
    ...(sound === 'dud' ? DUD : { sound }),
    source: { from: 'sea', bearingDeg },
    gain: lerp(0.35, 1, loudness),
    cutoffHz: 1100 * 12 ** loudness,
  };
}

/** What a report sounds like. `boat` is the last status before it, if there has been one. */
export function cuesOf(report: Report, boat: BoatStatus | null): readonly Cue[] {
  switch (report.kind) {
    case 'boat':
      return boat ? changesAboard(boat, report.boat) : [];
    case 'echo':
      return [
        {
          sound: 'echo',
          source: { from: 'sea', bearingDeg: report.bearingDeg },
          gain: clamp(Math.sqrt(600 / report.rangeM), 0.2, 0.8),
          rate: dopplerRate(report.dopplerMps),
        },
      ];
    case 'reverberation':
      return [{ sound: 'reverberation', source: ALL_ROUND, gain: 0.15 }];
    case 'enemy-ping': {
      const gain = clamp(0.15 + report.excessDb / 60, 0.15, 0.8);
      return [
        { sound: 'enemy-ping', source: { from: 'sea', bearingDeg: report.bearingDeg }, gain },
      ];
    }
    case 'transient':
      return [transientCue(report)];
    case 'notice':
      return [NOTICE_CUES[report.notice.what]];
    case 'damage':
      return DAMAGE_CUES[report.cause];
    case 'patrol-over':
      return report.outcome.result === 'lost' && report.outcome.cause !== 'suffocation'
        ? [{ sound: 'breaking-up', source: ALL_ROUND, gain: 2 }]
        : [];
    // These are drawn or printed, or else they steer the loops.
    case 'passive':
    case 'spectrum':
    case 'tones':
    case 'weather':
    case 'almanac':
    case 'sound-speed':
    case 'optics':
    case 'stadimeter':
    case 'refusal':
    case 'signal':
    case 'sinking-seen':
      return [];
  }
}
