import { clamp } from '../../core/numbers';
import { binHz, signatureDb, SPECTRUM_BINS } from '../../core/spectrum';
import { SONARMAN } from '../../core/tuning/narrowband';
import { mpsToKnots } from '../../core/units';
import { knotsText } from '../../core/words';
import type { PlateMm } from '../../stations/panel';
import type { Classification } from '../../stations/sonar/classifier';
import { lockedContact } from '../../stations/sonar/contacts';
import { countedSpeed } from '../../stations/sonar/findings';
import type { View } from '../../stations/state';
import { everyTicks, PHOSPHOR, type Painter } from './pen';

const MARKED_HZ = [5, 20, 100, 500];

/** Her kind alone gives her speed only roughly, since its classes differ in their screws. */
function speedReading(
  { sonar }: View,
  { speedMps: roughMps, bladeRateHz }: Classification,
): string {
  if (roughMps === null) return '';
  const contact = lockedContact(sonar);
  const counted = contact && countedSpeed(contact);
  const countedHz = contact?.turns ? (contact.turns.blades * contact.turns.turnsPerMinute) / 60 : 0;
  const isCurrent = Math.abs(countedHz - bladeRateHz) < SONARMAN.changedShare * bladeRateHz;
  if (counted && isCurrent) return `  ${knotsText(counted.speedMps)} KT`;
  return `  ~${Math.round(mpsToKnots(roughMps))} KT`;
}

function verdict(view: View): string {
  if (!view.sonar.classification) return 'BACKGROUND ONLY';
  const { sound, confidence } = view.sonar.classification;
  return `${sound.toUpperCase()} ${Math.round(100 * confidence)}%${speedReading(view, view.sonar.classification)}`;
}

export const PROFILER_PAINTER: Painter = {
  version: everyTicks(10),

  paint(pen, view) {
    const { spectrumDb, classification } = view.sonar;
    pen.heading('PROFILER', verdict(view));
    const [leftMm, floorMm] = [18, pen.heightMm - 32];
    const binMm = (pen.widthMm - 2 * leftMm) / SPECTRUM_BINS;
    const peakDb = Math.max(0, ...spectrumDb);
    const fullScaleDb = Math.max(24, 12 * Math.ceil(peakDb / 12));
    const heightOf = (levelDb: number): number =>
      2 + (floorMm - 44) * clamp(levelDb / fullScaleDb, 0, 1);

    spectrumDb.forEach((levelDb, bin) => {
      const barMm = heightOf(levelDb);
      pen.block([leftMm + bin * binMm, floorMm - barMm], [binMm - 1.5, barMm], PHOSPHOR.dim);
      pen.block([leftMm + bin * binMm, floorMm - barMm], [binMm - 1.5, 2.5], PHOSPHOR.bright);
    });
    if (classification) {
      const libraryDb = signatureDb(classification.sound, classification.bladeRateHz);
      const outline = libraryDb.map((levelDb, bin): PlateMm => [
        leftMm + (bin + 0.4) * binMm,
        floorMm - heightOf(levelDb + peakDb),
      ]);
      pen.line(outline, { colour: PHOSPHOR.amber });
    }
    const binsPerLog = (SPECTRUM_BINS - 1) / Math.log(binHz(SPECTRUM_BINS - 1) / binHz(0));
    const label = { colour: PHOSPHOR.dim, sizeMm: 17, align: 'center' } as const;
    for (const hz of MARKED_HZ) {
      pen.text(
        String(hz),
        [leftMm + Math.log(hz / binHz(0)) * binsPerLog * binMm, floorMm + 15],
        label,
      );
    }
    pen.text('HZ', [pen.widthMm - 30, floorMm + 15], label);
  },
};
