import type { Tone } from '../../core/reports';
import { ANALYSER } from '../../core/tuning/narrowband';
import { sinceS } from '../elapsed';
import type { View } from '../state';
import { nearestByPitch } from '../../core/spectrum';
import type { Contact } from './state';

/** While a line goes unheard its gate widens, as far as both ships' turning could have moved it. */
const GATE = { growthHzPerS: 0.02, widestShare: 0.008 } as const;
/** One second's look at anything fainter is mostly noise. */
const LEAST_POWER = 1;

/** The frequencies in a contact's log are all of one line, so those of another are struck out. */
export function trackLine({ tick }: View, contact: Contact, hz: number): void {
  const isSame = contact.line && Math.abs(contact.line.hz - hz) < ANALYSER.resolutionHz.lines;
  if (!isSame) for (const observation of contact.observations) delete observation.frequencyHz;
  contact.line = { hz, tick };
}

export function followLine(view: View, { line }: Contact, tones: readonly Tone[]): void {
  if (!line) return;
  const grownHz = ANALYSER.resolutionHz.lines + GATE.growthHzPerS * sinceS(view, line.tick);
  const tone = nearestByPitch(tones, line.hz, Math.min(grownHz, GATE.widestShare * line.hz));
  if (!tone || tone.power < LEAST_POWER) return;
  line.hz = tone.hz;
  line.tick = view.tick;
}

/** As it was measured within the last second, if it was. */
export function heardFrequencyHz(view: View, { line }: Contact): number | undefined {
  return line && sinceS(view, line.tick) <= 1 ? line.hz : undefined;
}
