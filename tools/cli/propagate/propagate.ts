import { loadAtlas } from '../../../src/core/atlas/atlas';
import { countText } from '../../../src/core/words';
import { printable } from '../../table';
import { printNote, startProgress } from '../output';
import { consoleBeside, prepareOutputs } from '../outputFiles';
import { readAs } from '../readText';
import { readSoundCases, type SoundCase } from './cases';
import { caseInRealSea, type RealSea } from './realSea';
import { solve, type Solution } from './solve';
import { casesText, gridText } from './summary';

interface Options extends Partial<RealSea> {
  case?: string;
  png?: string;
  json?: boolean;
}

const NEEDED_FLAGS = ['place', 'month', 'depth', 'hz'] as const;
const SEA_FLAGS = [...NEEDED_FLAGS, 'bearing', 'range'] as const;
const DEFAULT_SECTION = { bearing: 90, range: 60 } as const;

async function caseFromFlags(options: Options): Promise<SoundCase> {
  const missing = NEEDED_FLAGS.filter((flag) => options[flag] === undefined);
  if (missing.length > 0)
    throw new Error(
      `give a file of cases, or else --${missing.join(', --')} for the game's own sea.`,
    );
  if (options.case !== undefined) throw new Error('--case chooses from a file, and none is given.');
  await loadAtlas();
  return caseInRealSea({ ...DEFAULT_SECTION, ...options } as RealSea);
}

async function casesFromFile(file: string, options: Options): Promise<SoundCase[]> {
  const stray = SEA_FLAGS.find((flag) => options[flag] !== undefined);
  if (stray) throw new Error(`--${stray} is for the game's own sea, and cannot go with a file.`);
  const { cases, unused } = await readAs(file, readSoundCases);
  const chosen = cases.filter(
    ({ id }) => options.case === undefined || String(id) === options.case,
  );
  if (chosen.length === 0) throw new Error(`'${file}' has no case '${options.case}'.`);
  if (options.png !== undefined && chosen.length > 1)
    throw new Error(`--png draws one case. Choose it, as in --case ${chosen[0].id}.`);
  if (unused.length > 0) printNote(`not used: ${unused.slice(0, 20).join(', ')}.`);
  return chosen;
}

function solveAll(cases: readonly SoundCase[]): Solution[] {
  const progress = startProgress();
  const solutions = cases.map((each, index) => {
    const name = printable(String(each.id));
    return solve(each, (share) => progress.report((index + share) / cases.length, name));
  });
  progress.finish();
  for (const { id, doubtfulBeyondM } of solutions) {
    if (doubtfulBeyondM === undefined) continue;
    const beyond = `beyond ${countText(doubtfulBeyondM)} m`;
    printNote(
      `case '${id}': the loss ${beyond} may be too high, since rays were given up there. Use fewer points in soundSpeed, or a shorter range.`,
    );
  }
  return solutions;
}

/** A solution to a line: indented, each loss would have a line of its own. */
const jsonOf = (solutions: readonly object[]): string =>
  `[\n${solutions.map((each) => JSON.stringify(each)).join(',\n')}\n]`;

export async function propagate(file: string | undefined, options: Options): Promise<void> {
  const cases =
    file === undefined ? [await caseFromFlags(options)] : await casesFromFile(file, options);
  const outputs = await prepareOutputs(options.png === undefined ? [] : [options.png], {
    inputs: file === undefined ? [] : [file],
  });
  const solutions = solveAll(cases);
  const [first] = cases;
  for (const output of outputs) {
    const { drawCase } = await import('./picture');
    await output.write(await drawCase(first));
  }

  const out = consoleBeside(outputs);
  // With no file, nothing else says where the receivers are.
  const receivers = file === undefined && { depthsM: first.depthsM, rangesM: first.rangesM };
  if (options.json) out.log(jsonOf(solutions.map((each) => ({ ...each, ...receivers }))));
  else out.log(cases.length > 1 ? casesText(cases, solutions) : gridText(first, solutions[0]));
}
