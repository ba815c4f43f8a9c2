import { BLADE_COUNTS, BOOK, firingHz, type NamedClass } from '../../core/recognition';
import { nearestByPitch } from '../../core/spectrum';
import type { Peak, ScrewCount } from './state';

/** A sister's pitch and a fast ship's Doppler both lie within this share of the book's figure. */
const PITCH_SHARE = 0.016;
/** An engine's line is reckoned from a count, and is no surer than that. */
const ENGINE_SHARE = 0.03;
const BEAT_SHARE = 0.02;
/** The weight of each piece of evidence, as the logarithm of its odds. */
const EVIDENCE = { line: 2.2, linePerDb: 0.08, blades: 2, firing: 3 } as const;

export const lineNear = (lines: readonly Peak[], hz: number): Peak | undefined =>
  nearestByPitch(lines, hz, PITCH_SHARE * hz);

export const engineLineNear = (lines: readonly Peak[], hz: number): Peak | undefined =>
  nearestByPitch(lines, hz, ENGINE_SHARE * hz);

export const loudestOf = (peaks: readonly Peak[]): Peak | undefined =>
  peaks.toSorted((first, second) => second.excessDb - first.excessDb).at(0);

/** The loudest beat is her blades'. Their number is the one that puts a beat at each step up to it. */
export function countScrew(beats: readonly Peak[]): ScrewCount | null {
  const bladeHz = loudestOf(beats)?.hz;
  if (bladeHz === undefined) return null;
  let best: ScrewCount | null = null;
  let bestMargin = 0;
  for (const blades of BLADE_COUNTS) {
    const shaftHz = bladeHz / blades;
    let margin = 0;
    for (let times = 1; times < blades; times++) {
      const withinHz = BEAT_SHARE * Math.max(2, times * shaftHz);
      margin += nearestByPitch(beats, times * shaftHz, withinHz) ? 1 : -1;
    }
    if (margin <= bestMargin) continue;
    bestMargin = margin;
    best = { turnsPerMinute: 60 * shaftHz, blades };
  }
  return best;
}

export interface Clues {
  lines: readonly Peak[];
  blades?: number;
  /** With it, her engine's line can be looked for. That ties a class to the screw that was counted. */
  turnsPerMinute?: number;
}

function evidenceFor(named: NamedClass, { lines, blades, turnsPerMinute }: Clues): number {
  let evidence = named.blades === blades ? EVIDENCE.blades : 0;
  for (const hz of named.steadyHz) {
    const line = lineNear(lines, hz);
    if (line) evidence += EVIDENCE.line + EVIDENCE.linePerDb * line.excessDb;
  }
  if (turnsPerMinute && engineLineNear(lines, firingHz(named, turnsPerMinute)))
    evidence += EVIDENCE.firing;
  return evidence;
}

/** The class in the book that best fits the clues, and the chance that it is right. */
export function likeliestClass(
  clues: Clues,
  among: readonly NamedClass[] = BOOK,
): { named: NamedClass; confidence: number } {
  const odds = among.map((named) => Math.exp(evidenceFor(named, clues)));
  const most = Math.max(...odds);
  const total = odds.reduce((sum, each) => sum + each);
  return { named: among[odds.indexOf(most)], confidence: most / total };
}
