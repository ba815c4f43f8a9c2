import path from 'node:path';
import { bearingText } from '../../../src/core/words';
import { formatTable } from '../../table';
import { printJson, printNote, startProgress } from '../output';
import { readText } from '../readText';
import { answer, type Answer, type Unsolved } from './answer';
import type { Case, CaseFile } from './cases';
import { readCsvCases } from './csvCases';
import { readJsonCases } from './jsonCases';

const HEADER = ['case', 'bearing', 'range', '90% interval', 'course', 'speed', 'notes'];

async function readCases(file: string): Promise<CaseFile> {
  const text = await readText(file);
  if (text.trim() === '') throw new Error('it is empty.');
  if (text.includes('\0')) throw new Error('it is not text. Save it as CSV or JSON, in UTF-8.');
  const isJson = /^\s*(\{|\[\s*([{[\]]|$))/.test(text) || /\.json(\.gz)?$/i.test(file);
  return isJson ? readJsonCases(text) : readCsvCases(text, path.parse(file).name);
}

function rowOf(solved: Answer | Unsolved): string[] {
  if ('error' in solved) return [String(solved.id), '', '', '', '', '', solved.error];
  const figures = (angleDeg: number): string => `${bearingText(angleDeg)}°`;
  const notes = [];
  if (solved.suggestedCourseDeg !== null) {
    notes.push(`ambiguous: new leg, steer ${figures(solved.suggestedCourseDeg)}`);
  }
  if (solved.zigTimeS !== null) notes.push(`altered course at ${solved.zigTimeS} s`);
  if (solved.doubt !== null) notes.push(solved.doubt);
  return [
    String(solved.id),
    figures(solved.bearingDeg),
    `${solved.rangeM} m`,
    `${solved.rangeLowM} to ${solved.rangeHighM} m`,
    figures(solved.courseDeg),
    `${solved.speedKt.toFixed(1)} kt`,
    notes.join('; '),
  ];
}

function answerAll(cases: readonly Case[]): (Answer | Unsolved)[] {
  const progress = startProgress();
  const answers = cases.map((each, index) => {
    progress.report(index / cases.length);
    return answer(each);
  });
  progress.finish();
  return answers;
}

/** A case that cannot be solved fails the command, but only once the others have been printed. */
export async function solveFile(file: string, { json }: { json?: boolean }): Promise<void> {
  const { cases, unused } = await readCases(file).catch((cause: Error) => {
    throw new Error(`${file}: ${cause.message}`, { cause });
  });
  const answers = answerAll(cases);
  const unsolved = answers.filter((each) => 'error' in each);
  if (unsolved.length === 0 || unsolved.length < answers.length) {
    if (unused.length > 0) printNote(`not used: ${unused.slice(0, 20).join(', ')}.`);
    if (json) printJson(answers);
    else console.log(formatTable(HEADER, answers.map(rowOf)));
  }
  if (unsolved.length === 0) return;
  const [{ id, error }] = unsolved;
  const others = unsolved.length > 1 ? ` In all, ${unsolved.length} cases were not solved.` : '';
  throw new Error(`${file}: case '${id}' ${error}.${others}`);
}
