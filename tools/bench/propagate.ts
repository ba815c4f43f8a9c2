import { median } from '../../src/core/numbers';
import { readSoundCases } from '../cli/propagate/cases';
import { solve } from '../cli/propagate/solve';
import { readText } from '../cli/readText';
import type { Figure } from './figure';

interface Reference {
  lossDb: number[][];
  bellhopMs: number;
}

/** Only where Bellhop's loss is less than this is the sound loud enough to matter. */
const JUDGED_UNDER_DB = 110;
const TOLERANCE_DB = { median: 1, nineInTen: 3 } as const;
const TIMED_RUNS = 5;

function errorsOf(lossDb: number[][], reference: Reference): { median: number; nineInTen: number } {
  const ours = lossDb.flat();
  const errorsDb = reference.lossDb
    .flat()
    .flatMap((trueDb, cell) => (trueDb < JUDGED_UNDER_DB ? [Math.abs(ours[cell] - trueDb)] : []))
    .sort((first, second) => first - second);
  return { median: median(errorsDb), nineInTen: errorsDb[Math.floor(0.9 * errorsDb.length)] };
}

const sum = (values: number[]): number => values.reduce((total, each) => total + each, 0);

/** The file's cases also give Bellhop's `lossDb`, and its time as `bellhopMs`. */
export async function propagateFigures(file: string): Promise<Figure[]> {
  const text = await readText(file);
  const { cases } = readSoundCases(text);
  const references: Reference[] = [JSON.parse(text)].flat();
  const errors = cases.map((each, index) => errorsOf(solve(each).lossDb, references[index]));
  const within = errors.filter(
    (error) => error.median <= TOLERANCE_DB.median && error.nineInTen <= TOLERANCE_DB.nineInTen,
  );
  const runsMs = Array.from({ length: TIMED_RUNS }, () =>
    sum(cases.map((each) => solve(each).solveMs)),
  );
  const bellhopMs = sum(references.map((each) => each.bellhopMs));
  return [
    {
      name: `cases within 1 dB at the median and 3 dB nine times in ten, of ${cases.length}`,
      value: within.length,
      unit: '',
      target: { atLeast: Math.ceil((cases.length * 34) / 36) },
    },
    {
      name: "the median case's median error",
      value: median(errors.map((error) => error.median)),
      unit: 'dB',
    },
    {
      name: 'time for all the cases, once warm',
      value: median(runsMs),
      unit: 'ms',
      target: { atMost: bellhopMs / 3 },
      baseline: { name: 'Bellhop', value: bellhopMs },
    },
  ];
}
