import { SILENCE_DB } from '../../../src/core/acoustics/field';
import { median } from '../../../src/core/numbers';
import { countText } from '../../../src/core/words';
import { formatTable, printable } from '../../table';
import type { SoundCase } from './cases';
import type { Solution } from './solve';

const MOST_SHOWN = { depths: 25, ranges: 10 } as const;

const lossText = (lossDb: number): string => (lossDb < SILENCE_DB ? lossDb.toFixed(1) : '-');
const kilometresText = (rangeM: number): string => `${Number((rangeM / 1000).toFixed(3))} km`;

export function conditionsText({ frequencyHz, sourceDepthM, windMps }: SoundCase): string {
  const surface = windMps ? `wind ${windMps.toFixed(1)} m/s` : 'smooth surface';
  return `${countText(frequencyHz)} Hz from ${sourceDepthM} m, ${surface}`;
}

/** The indices of at most so many items, evenly spread and ending with the last. */
function spread(length: number, most: number): number[] {
  const count = Math.min(length, most);
  return Array.from({ length: count }, (_, nth) => Math.round(((nth + 1) * length) / count) - 1);
}

export function gridText(soundCase: SoundCase, { lossDb }: Solution): string {
  const { id, depthsM, rangesM } = soundCase;
  const columns = spread(rangesM.length, MOST_SHOWN.ranges);
  const rows = spread(depthsM.length, MOST_SHOWN.depths);
  const table = formatTable(
    ['depth', ...columns.map((column) => kilometresText(rangesM[column]))],
    rows.map((row) => [
      `${depthsM[row]} m`,
      ...columns.map((column) => lossText(lossDb[row][column])),
    ]),
  );
  const isWhole = rows.length === depthsM.length && columns.length === rangesM.length;
  const legend = `Loss in dB from 1 m; a dash where no sound comes.${isWhole ? '' : ' --json gives every receiver.'}`;
  return [printable(`${id}: ${conditionsText(soundCase)}`), table, legend].join('\n\n');
}

export function casesText(cases: readonly SoundCase[], solutions: readonly Solution[]): string {
  const rows = cases.map((each, index) => {
    const { lossDb, solveMs } = solutions[index];
    const furthestM = Math.max(...each.rangesM);
    const column = each.rangesM.indexOf(furthestM);
    const furthestDb = lossDb.map((row) => row[column]);
    return [
      String(each.id),
      conditionsText(each),
      kilometresText(furthestM),
      lossText(Math.min(...furthestDb)),
      lossText(median(furthestDb)),
      `${solveMs.toFixed(1)} ms`,
    ];
  });
  const table = formatTable(['case', 'source', 'range', 'least dB', 'median dB', 'time'], rows);
  return `${table}\n\nLoss over the depths at the furthest range. --case ID prints one case, and --json all.`;
}
