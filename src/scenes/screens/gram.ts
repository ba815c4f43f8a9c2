import { dbToPower } from '../../core/decibels';
import { clamp } from '../../core/numbers';
import { hashKey, uniformAt } from '../../core/random';
import { ANALYSER } from '../../core/tuning/narrowband';
import { TICK_S } from '../../core/units';
import { durationText } from '../../core/words';
import type { AnalyserRow, Peak } from '../../stations/sonar/state';
import { BODY_MM, SMALL_TEXT } from './analyserFrame';
import { PHOSPHOR, type Pen } from './pen';

/** A span of frequencies across the glass: the newest row as spikes, and under them time running down. */
export interface Gram {
  leftMm: number;
  widthMm: number;
  lowHz: number;
  highHz: number;
  /** Where the spikes stand, and the rows begin. */
  floorMm: number;
}

/** Under the scale's figures. */
export const GRAM_TOP_MM = 68;
const LEAST_FULL_SCALE_DB = 6;
const BRIGHTEST_DB = 30;
const STRIPE_MM = 3.5;
const MM_PER_SPECK = 14;

export const xOfMm = ({ leftMm, widthMm, lowHz, highHz }: Gram, hz: number): number =>
  leftMm + (widthMm * (hz - lowHz)) / (highHz - lowHz);

export const hzAt = ({ leftMm, widthMm, lowHz, highHz }: Gram, xMm: number): number =>
  lowHz + ((highHz - lowHz) * (xMm - leftMm)) / widthMm;

export const isOn = (gram: Gram, hz: number): boolean => hz >= gram.lowHz && hz <= gram.highHz;

const rowMm = ({ floorMm }: Gram): number => (BODY_MM.foot - floorMm) / ANALYSER.rows;

export function paintScale(pen: Pen, gram: Gram, hz: number, label: string): void {
  const xMm = xOfMm(gram, hz);
  pen.upright(xMm, GRAM_TOP_MM - 5, GRAM_TOP_MM, { colour: PHOSPHOR.dim });
  pen.text(label, [xMm, GRAM_TOP_MM - 15], { ...SMALL_TEXT, align: 'center' });
}

/** By amplitude, so that the loudest stands well clear. Room is left above it for its label. */
function spikeTopMm({ floorMm }: Gram, { excessDb }: Peak, loudestDb: number): number {
  const share = Math.sqrt(dbToPower(excessDb - Math.max(LEAST_FULL_SCALE_DB, loudestDb)));
  return floorMm - 6 - (floorMm - GRAM_TOP_MM - 32) * share;
}

export function paintSpikes(pen: Pen, gram: Gram, peaks: readonly Peak[]): number[] {
  const loudestDb = Math.max(0, ...peaks.map(({ excessDb }) => excessDb));
  return peaks.map((peak) => {
    const [xMm, topMm] = [xOfMm(gram, peak.hz), spikeTopMm(gram, peak, loudestDb)];
    const outline = [
      [xMm - 4, gram.floorMm],
      [xMm, topMm],
      [xMm + 4, gram.floorMm],
    ] as const;
    if (isOn(gram, peak.hz)) pen.line(outline, { colour: PHOSPHOR.bright, fill: PHOSPHOR.normal });
    return topMm;
  });
}

/** The specks are the noise that stayed under the threshold. */
export function paintRows(
  pen: Pen,
  gram: Gram,
  rows: readonly AnalyserRow[],
  channel: 'lines' | 'beats',
): void {
  const { leftMm, widthMm, floorMm } = gram;
  const heightMm = rowMm(gram);
  rows.toReversed().forEach((row, age) => {
    const topMm = floorMm + age * heightMm;
    const key = hashKey(row.tick, leftMm);
    for (let speck = 0; speck < widthMm / MM_PER_SPECK; speck++) {
      const xMm = leftMm + (widthMm - 2) * uniformAt(key, speck);
      pen.block([xMm, topMm], [2, heightMm], speck % 3 === 0 ? '#12401f' : '#0a2814');
    }
    for (const { hz, excessDb } of row[channel]) {
      if (!isOn(gram, hz)) continue;
      const glow = clamp(0.45 + excessDb / BRIGHTEST_DB, 0, 1);
      const corner = [xOfMm(gram, hz) - STRIPE_MM / 2, topMm] as const;
      pen.block(corner, [STRIPE_MM, heightMm + 0.4], `rgba(150, 255, 185, ${glow})`);
    }
  });
  const frame = { colour: PHOSPHOR.faint };
  pen.box([leftMm, GRAM_TOP_MM], [widthMm, floorMm - GRAM_TOP_MM], frame);
  pen.box([leftMm, floorMm], [widthMm, BODY_MM.foot - floorMm], frame);
}

/** Rows differ in length when the integration time has been changed, so each gives its own age. */
export function paintAges(pen: Pen, gram: Gram, rows: readonly AnalyserRow[]): void {
  const newestFirst = rows.toReversed();
  for (let age = 0; age < newestFirst.length; age += ANALYSER.rows / 4) {
    const ageS = (newestFirst[0].tick - newestFirst[age].tick) * TICK_S;
    const label = age === 0 ? 'NOW' : durationText(Math.round(ageS)).replace(/^0/, '');
    const yMm = gram.floorMm + 8 + age * rowMm(gram);
    pen.text(label, [gram.leftMm - 8, yMm], { ...SMALL_TEXT, align: 'right' });
  }
}
