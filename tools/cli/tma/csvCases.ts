import type { BearingObservation } from '../../../src/core/tma/types';
import { bearingSchema, MOST_BEARINGS, TOO_MANY_BEARINGS, type Case, type CaseFile } from './cases';
import { bareNumber, decimalMarkOf, readNumber, type Mark } from './csvNumbers';
import { readTable, type Row, type Table } from './csvTable';
import { unitOf, type Column } from './headings';
import { carryPastMidnight, isClock, readClockS } from './times';
import { unitNamed, type Unit } from './units';

const ABSENT = /^(|-+|—|–|\.|#?n\/?a|nan|null|none|\\n)$/i;

const cellOf = ({ cells }: Row, { at }: Column): string => cells[at] ?? '';

/** Parts a cell into its number and any unit written after it. */
function split(cell: string, { field }: Column): { number: string; unit?: Unit } {
  const [, number, suffix] = /^(.*\d) ?([\p{L}°%\ufffd][\p{L} ]*)$/u.exec(cell.slice(0, 60)) ?? [];
  const unit = suffix ? unitNamed(field, suffix) : undefined;
  return { number: bareNumber(unit ? number : cell), unit };
}

/** In the field's own unit. Throws the reason, worded to follow the name of the cell. */
function valueOf(cell: string, column: Column, mark: Mark | null): number {
  if (column.field === 'timeS' && isClock(cell, column.unit)) return readClockS(cell, column.unit);
  const { number, unit = unitOf(column) } = split(cell, column);
  const value = readNumber(number, mark);
  if (!unit) throw new Error(`has no unit; name one in the heading, as '${column.field}' does`);
  // A percentage is a way of writing a share, and no other unit.
  if (column.unit && unit !== column.unit && !cell.endsWith('%')) {
    throw new Error('is not in the unit of its heading');
  }
  return value * unit.size;
}

function bearingOf(row: Row, columns: readonly Column[], mark: Mark | null): BearingObservation {
  const refusal = (column: Column, reason: string): Error => {
    const cell = cellOf(row, column).replace(ABSENT, '').slice(0, 40);
    return new Error(`line ${row.line}: ${column.heading}${cell && ` '${cell}'`} ${reason}.`);
  };
  const values: Partial<BearingObservation> = {};
  for (const column of columns) {
    const cell = cellOf(row, column);
    try {
      if (!ABSENT.test(cell)) values[column.field] = valueOf(cell, column, mark);
    } catch (reason) {
      throw refusal(column, (reason as Error).message);
    }
  }
  const { data, error } = bearingSchema.safeParse(values);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw refusal(columns.filter(({ field }) => field === path[0])[0], message);
}

function markOf({ delimiter, columns, rows }: Table): Mark | null {
  const numbersIn = (column: Column): string[] =>
    rows.map((row) => split(cellOf(row, column), column).number);
  const numbers = columns.flatMap(numbersIn);
  // Where commas part the columns, a point is a decimal one unless some value shows otherwise.
  if (delimiter === ',' && !numbers.some((number) => number.includes(','))) return '.';
  const bearings = columns.filter(({ field }) => field === 'bearingDeg').flatMap(numbersIn);
  return decimalMarkOf(numbers, bearings);
}

/** The case of each row. A blank continues the one above, and what never repeats numbers the rows. */
function caseIdsOf({ casePlaces, rows }: Table, defaultId: string): string[] {
  const places = casePlaces.filter(
    (at) => new Set(rows.map(({ cells }) => cells[at])).size < rows.length,
  );
  let names: string[] = [];
  return rows.map(({ cells }) => {
    names = places.map((at, index) => cells[at] || names[index]);
    return names.filter(Boolean).join(' ') || defaultId;
  });
}

/** Seconds cannot be set beside times of day, nor those beside dated ones. */
function checkTimesAlike(rows: readonly Row[], time: Column): void {
  const formOf = (row: Row): string => {
    const cell = cellOf(row, time);
    if (!isClock(cell, time.unit)) return 'count';
    return /^\d{4}-/.test(cell) ? 'dated' : 'clock';
  };
  const odd = rows.find((row) => formOf(row) !== formOf(rows[0]));
  if (odd) throw new Error(`lines ${rows[0].line} and ${odd.line} write the time in two ways.`);
}

/** One case, or one for each value in a column such as `id` or `contact`. */
export function readCsvCases(text: string, defaultId: string): CaseFile {
  const table = readTable(text, MOST_BEARINGS);
  const { columns, rows, unused } = table;
  if (rows.length > MOST_BEARINGS) throw new Error(`it ${TOO_MANY_BEARINGS}.`);
  if (rows.length === 0) throw new Error('there are no bearings under its header.');

  const mark = markOf(table);
  const [time] = columns.filter(({ field }) => field === 'timeS');
  const isByClock = isClock(cellOf(rows[0], time), time.unit);
  const cases = new Map<string, Case>();
  for (const [index, id] of caseIdsOf(table, defaultId).entries()) {
    const found = cases.get(id) ?? { id, bearings: [], isByClock };
    found.bearings.push(bearingOf(rows[index], columns, mark));
    cases.set(id, found);
  }

  checkTimesAlike(rows, time);
  if (isByClock) for (const { bearings } of cases.values()) carryPastMidnight(bearings);
  return { cases: [...cases.values()], unused };
}
