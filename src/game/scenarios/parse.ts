import JSON5 from 'json5';
import { MOST_SHIPS } from './schema';
import { fieldNamed, tidied } from './spelling';
import { lineAt, syntaxFault } from './syntaxFault';

/** No scenario of 200 ships with full routes comes near this. */
const LONGEST_TEXT = 4_000_000;
const MOST_REPEATS_TOLD = 5;
/** A comment, or else a string or a bare word, with the colon that makes it a field's name. */
const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|("[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'|[^\s,:{}[\]"'/]+)(\s*:)?/g;

interface Repeat {
  field: string;
  offset: number;
  isJoined: boolean;
}

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Puts each name's offset before it, since a parser keeps only the last field of any one name. */
function withPlacedNames(text: string): string {
  return text.replace(
    TOKEN,
    (token: string, name: string, colon: string | undefined, offset: number) => {
      if (!colon) return token;
      const quoted = /^["']/.test(name) ? name : `"${name}"`;
      return `${quoted[0]}${offset}:${quoted.slice(1)}:`;
    },
  );
}

/** Keeps all that it can of a field that is given twice: only a single value must give way. */
function merged(first: unknown, second: unknown, tell: (isJoined: boolean) => void): unknown {
  if (first === undefined || JSON.stringify(first) === JSON.stringify(second)) return second;
  const areLists = Array.isArray(first) && Array.isArray(second);
  const areObjects = isObject(first) && isObject(second);
  tell(areLists || (areObjects && Object.keys(first).every((key) => !(key in second))));
  if (areLists) return [...first, ...second];
  return areObjects ? { ...first, ...second } : second;
}

function fieldsOf(placed: object, repeats: Repeat[]): object {
  const fields = new Map<string, unknown>();
  for (const [key, value] of Object.entries(placed)) {
    const field = fieldNamed(key.replace(/^\d+:/, ''));
    const tell = (isJoined: boolean): void =>
      void repeats.push({ field, offset: parseInt(key), isJoined });
    fields.set(field, merged(fields.get(field), tidied(field, value), tell));
  }
  return Object.fromEntries(fields);
}

function repeatText(text: string, { field, offset, isJoined }: Repeat): string {
  const outcome = isJoined ? 'Both are used.' : 'Where they differ, the later is used.';
  return `"${field}" is given a second time on line ${lineAt(text, offset)}. ${outcome}`;
}

/** Takes JSON as people type it too: with comments, trailing commas and unquoted field names. */
export function parseScenario(text: string): { document: unknown; caveats: string[] } {
  if (text.trim() === '') throw new Error('it is empty.');
  if (text.length > LONGEST_TEXT)
    throw new Error(`it is far too long for a scenario, which holds at most ${MOST_SHIPS} ships.`);
  const repeats: Repeat[] = [];
  try {
    // First as it stands, so that a fault's line and column are the file's own.
    JSON5.parse(text);
    const document: unknown = JSON5.parse(withPlacedNames(text), (_, value: unknown) =>
      isObject(value) ? fieldsOf(value, repeats) : value,
    );
    const caveats = repeats.slice(0, MOST_REPEATS_TOLD).map((each) => repeatText(text, each));
    return { document, caveats };
  } catch (cause) {
    if (cause instanceof RangeError)
      throw new Error('it is nested too deeply to be a scenario.', { cause });
    throw new Error(syntaxFault(text, cause as { lineNumber: number; columnNumber: number }), {
      cause,
    });
  }
}
