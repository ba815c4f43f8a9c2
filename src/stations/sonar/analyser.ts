import { separationDeg } from '../../core/angles';
import { powerToDb } from '../../core/decibels';
import { roundToStep } from '../../core/numbers';
import type { Tone, Tones } from '../../core/reports';
import { nearestByPitch } from '../../core/spectrum';
import { ANALYSER } from '../../core/tuning/narrowband';
import { keep } from '../keep';
import type { Stations } from '../state';
import type { Analyser, AnalyserRow, Peak, Sonar, Subject, ToneSum } from './state';

/** A free dial that has moved further than this is listening to other water. */
const SAME_BEAM_DEG = 2;
const LEAST_WEIGHT = 0.1;
const NOTHING: Pick<AnalyserRow, 'lines' | 'beats'> = { lines: [], beats: [] };

function isStillOn({ locked, dialBearingDeg }: Sonar, subject: Subject): boolean {
  if (locked !== subject.contact) return false;
  return locked !== null || separationDeg(dialBearingDeg, subject.bearingDeg) <= SAME_BEAM_DEG;
}

function addUp(sums: ToneSum[], tones: readonly Tone[], resolutionHz: number): void {
  for (const { hz, power } of tones) {
    const weight = Math.max(LEAST_WEIGHT, power);
    const sum = nearestByPitch(sums, hz, resolutionHz);
    if (!sum) {
      sums.push({ hz, power, weight });
      continue;
    }
    sum.power += power;
    sum.weight += weight;
    sum.hz += ((hz - sum.hz) * weight) / sum.weight;
  }
}

/** A steady tone's sum grows with the time, and the noise's only with its root. */
function peaksOf(sums: readonly ToneSum[], seconds: number): Peak[] {
  const threshold = ANALYSER.thresholdErrors * Math.sqrt(seconds);
  return sums
    .filter(({ power }) => power > threshold)
    .map(({ hz, power }) => ({
      hz: Math.round(1000 * hz) / 1000,
      excessDb: roundToStep(powerToDb(power / threshold), 0.5),
    }))
    .sort((first, second) => first.hz - second.hz);
}

function beginRow({ analyser, locked, dialBearingDeg }: Sonar): void {
  const subject = { contact: locked, bearingDeg: dialBearingDeg };
  analyser.summing = { subject, seconds: 0, lines: [], beats: [] };
}

export const integrationS = ({ integration }: Analyser): number =>
  ANALYSER.integrationsS[integration];

/** Takes one second's look, and draws a row when enough have been summed. */
export function integrate({ sonar, tick }: Stations, tones: Tones): void {
  const { analyser } = sonar;
  if (!isStillOn(sonar, analyser.summing.subject)) beginRow(sonar);
  const { summing } = analyser;
  addUp(summing.lines, tones.lines, ANALYSER.resolutionHz.lines);
  addUp(summing.beats, tones.beats, ANALYSER.resolutionHz.beats);
  if (++summing.seconds < integrationS(analyser)) return;

  const { subject, seconds } = summing;
  const [lines, beats] = [peaksOf(summing.lines, seconds), peaksOf(summing.beats, seconds)];
  keep(analyser.rows, { tick, subject, lines, beats }, ANALYSER.rows);
  beginRow(sonar);
}

/** The newest row, or nothing if the dial has left what it shows. */
export function peaksNow(sonar: Sonar): Pick<AnalyserRow, 'lines' | 'beats'> {
  const row = sonar.analyser.rows.at(-1);
  return row && isStillOn(sonar, row.subject) ? row : NOTHING;
}
