import { clamp } from '../../core/numbers';
import { nearestByPitch } from '../../core/spectrum';
import { ANALYSER } from '../../core/tuning/narrowband';
import { SOUND_SPEED_MPS } from '../../core/tuning/sound';
import { mpsToKnots } from '../../core/units';
import type { View } from '../state';
import { integrationS, peaksNow } from './analyser';
import { nextPeak, type Page } from './page';
import type { Peak, Sonar } from './state';
import { trackLine } from './trackedLine';

const NUDGE_HZ = 0.25;
/** The vernier shows this much on each side of the cursor. */
export const VERNIER_HZ = 2;
/** A line that has moved by fewer knots than this is called steady. */
const STEADY_KT = 1;

export function setLineCursor({ analyser }: Sonar, hz: number): void {
  analyser.cursorHz = clamp(hz, VERNIER_HZ, ANALYSER.highestHz);
}

export const lineUnderCursor = (sonar: Sonar): Peak | undefined =>
  nearestByPitch(peaksNow(sonar).lines, sonar.analyser.cursorHz, VERNIER_HZ);

/** How much faster the range closes now than at the foot of the trace under the cursor. */
function shiftKt(sonar: Sonar, { hz: nowHz }: Peak): number {
  let thenHz = nowHz;
  for (const { subject, lines } of sonar.analyser.rows.toReversed()) {
    if (subject.contact !== sonar.locked) break;
    thenHz = nearestByPitch(lines, thenHz, VERNIER_HZ / 2)?.hz ?? thenHz;
  }
  return mpsToKnots(SOUND_SPEED_MPS * (nowHz / thenHz - 1));
}

export function shiftText(sonar: Sonar): string {
  const line = lineUnderCursor(sonar);
  if (!line) return 'no line';
  // A low line's error is worth more knots than a high one's.
  const errorKt = mpsToKnots((SOUND_SPEED_MPS * ANALYSER.errorHz.lines) / line.hz);
  const kt = shiftKt(sonar, line);
  if (Math.abs(kt) < Math.max(STEADY_KT, 2 * errorKt)) return 'steady';
  return `${kt > 0 ? 'up' : 'down'} ${Math.abs(kt).toFixed(0)} kt`;
}

const cursorText = ({ sonar }: View): string =>
  `Cursor on ${sonar.analyser.cursorHz.toFixed(2)} Hz: ${shiftText(sonar)}.`;

const settingText = ({ sonar }: View): string =>
  `Integrating for ${integrationS(sonar.analyser)} s.`;

export function linesText(sonar: Sonar): string {
  const pitches = peaksNow(sonar).lines.map(({ hz }) => hz.toFixed(1));
  return pitches.length > 0 ? `Lines at ${pitches.join(', ')} Hz.` : 'No lines.';
}

export const NARROWBAND_PAGE: Page = {
  title: 'narrowband',
  stepSetting({ analyser }) {
    analyser.integration = (analyser.integration + 1) % ANALYSER.integrationsS.length;
  },
  settingText,
  reading: (view) =>
    `Narrowband. ${cursorText(view)} ${linesText(view.sonar)} ${settingText(view)}`,
  cursor: {
    nudge: (sonar, steps) => setLineCursor(sonar, sonar.analyser.cursorHz + NUDGE_HZ * steps),
    hop(sonar, by) {
      const { cursorHz } = sonar.analyser;
      const line = nextPeak(peaksNow(sonar).lines, cursorHz, by, ANALYSER.resolutionHz.lines);
      if (line) setLineCursor(sonar, line.hz);
    },
    text: cursorText,
    objection: ({ sonar }) => (lineUnderCursor(sonar) ? null : 'No line under the cursor, sir.'),
    enter(stations, contact) {
      const line = lineUnderCursor(stations.sonar);
      if (line) trackLine(stations, contact, line.hz);
    },
    enteredText: ({ name, line }) => `Tracking ${name}'s line at ${line?.hz.toFixed(1)} Hz.`,
  },
};
