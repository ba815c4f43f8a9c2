import Papa from 'papaparse';
import { median } from '../../../src/core/numbers';
import { columnsOf, headingOf, isCaseHeading, REQUIRED, type Column } from './headings';
import { unitNamed } from './units';

export interface Row {
  line: number;
  cells: string[];
}

export interface Table {
  delimiter: string;
  columns: Column[];
  /** The places of the columns that say which case a row belongs to. */
  casePlaces: number[];
  /** The headings of the rest. */
  unused: string[];
  rows: Row[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** A title or a note may stand above the header, but not a whole book. */
const MOST_LINES_ABOVE = 100;
const MOST_LINES = 500_000;
const LONGEST_LINE = 20_000;

interface Header {
  index: number;
  delimiter: string;
  names: string[];
}

/** The first line, and the way of splitting it, that give all the required columns. */
function findHeader(lines: readonly string[]): Header {
  let fewestMissing = REQUIRED;
  for (const [index, line] of lines.slice(0, MOST_LINES_ABOVE).entries()) {
    for (const delimiter of [...DELIMITERS, ' ']) {
      const names = Papa.parse<string[]>(evened(line, delimiter), { delimiter }).data[0] ?? [];
      const found = names.map((name) => headingOf(name)?.field);
      const missing = REQUIRED.filter((field) => !found.includes(field));
      if (missing.length === 0) return { index, delimiter, names };
      if (missing.length < fewestMissing.length) fewestMissing = missing;
    }
  }
  throw new Error(
    `no header row names ${fewestMissing.join(', ')}. A CSV file needs ${REQUIRED.join(', ')}.`,
  );
}

/** Removes the spaces that line columns up, which would otherwise hide a cell's quotes. */
function evened(line: string, delimiter: string): string {
  if (delimiter === ' ') return line.trim().replace(/\s+/g, ' ');
  return line.replaceAll(`${delimiter} "`, `${delimiter}"`);
}

/** Blank lines, rules, comments, a lone note, and a repeat of the header. */
function isAside(cells: readonly string[], { columns, casePlaces }: Table): boolean {
  const filled = cells.filter((cell) => !/^[-=:]*$/.test(cell));
  if (filled.length === 0 || (!casePlaces.includes(0) && cells[0].startsWith('#'))) return true;
  if (filled.length > 1) {
    return columns.some(({ field, at }) => headingOf(cells[at] ?? '')?.field === field);
  }
  // Under a column of numbers other than the first, a lone word is about that column.
  const isUnderNumbers = columns.some(({ at }) => at > 0 && cells[at] === filled[0]);
  return !isUnderNumbers && !/^[+\-−"]?\d/.test(filled[0]);
}

/** If the row gives units, gives them to their columns and returns true. */
function takeUnits({ line, cells }: Row, { columns, rows }: Table): boolean {
  const stated = columns.filter(({ at }) => !/^-*$/.test(cells[at] ?? ''));
  const units = stated.map(({ field, at }) =>
    /\d/.test(cells[at]) ? undefined : unitNamed(field, cells[at]),
  );
  if (stated.length === 0 || units.includes(undefined)) return false;
  stated.forEach((column, index) => {
    if (rows.length === 0) column.unit ??= units[index];
    if (column.unit === units[index]) return;
    const clash = `gives '${column.heading}' in '${cells[column.at]}'`;
    throw new Error(`line ${line} ${clash}, unlike its heading. Name one unit, in the heading.`);
  });
  return true;
}

/** A delimiter too many or too few moves values into the wrong columns, where they may look right. */
function checkWidths({ delimiter, columns, rows }: Table, width: number): void {
  const usualWidth = Math.max(width, median(rows.map(({ cells }) => cells.length)));
  const wide = rows.find(
    ({ cells }) => cells.length > usualWidth || cells.slice(width).some((cell) => cell !== ''),
  );
  if (wide) {
    const hint = `Look for a stray '${delimiter}'.`;
    throw new Error(`line ${wide.line} has more values than the header has columns. ${hint}`);
  }

  // Between spaces a blank leaves no trace, and the next value takes its place.
  const rangeAt = columns.find(({ field }) => field === 'rangeM')?.at ?? width;
  const hasError = columns.some(({ field, at }) => field === 'rangeErrorShare' && at > rangeAt);
  if (delimiter !== ' ' || rangeAt + (hasError ? 2 : 1) >= width) return;
  const short = rows.find(({ cells }) => cells.length > rangeAt && cells.length < width);
  if (short) throw new Error(`line ${short.line} has a blank between spaces. Write - for it.`);
}

function emptyTable({ delimiter, names }: Header): Table {
  const columns = columnsOf(names);
  const casePlaces = names.flatMap((name, at) => (isCaseHeading(name) ? [at] : []));
  const used = [...casePlaces, ...columns.map(({ at }) => at)];
  const unused = names.filter((name, at) => name.trim() !== '' && !used.includes(at));
  return { delimiter, columns, casePlaces, unused, rows: [] };
}

function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new Error('it has more than the limit of 500,000 lines.');
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) throw new Error(`line ${long + 1} is longer than the limit of 20,000 characters.`);
  // DOS programs end a file with Ctrl+Z.
  return lines.map((line) => line.normalize('NFKC').replaceAll('\x1a', ''));
}

/** Finds the header, and gives the rows of values under it. Stops early past `mostRows`. */
export function readTable(text: string, mostRows: number): Table {
  const lines = linesOf(text);
  const header = findHeader(lines);
  const { delimiter, index } = header;
  const table = emptyTable(header);
  const body = lines.slice(index + 1).map((line) => evened(line, delimiter));
  let nextLine = index + 2;

  Papa.parse<string[]>(body.join('\n'), {
    delimiter,
    newline: '\n',
    step: ({ data, errors }, parser) => {
      const line = nextLine;
      nextLine += data.join('').split('\n').length;
      if (errors.length > 0) throw new Error(`line ${line} has a quote that is not closed.`);
      const row = { line, cells: data.map((cell) => cell.trim()) };
      if (takeUnits(row, table) || isAside(row.cells, table)) return;
      if (table.rows.push(row) > mostRows) parser.abort();
    },
  });
  checkWidths(table, header.names.length);
  return table;
}
