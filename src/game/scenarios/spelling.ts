import { FIELD_NAMES } from './schema';

/** Free text, which is taken as it stands. Every other string is a word or a number. */
const FREE_TEXT = ['title', 'briefing', 'name', '$schema'];
const SYNONYMS: Readonly<Record<string, unknown>> = {
  'iron captain': 'iron',
  true: true,
  false: false,
};
/** By the end of a field's name, the unit that may follow its number. */
const UNITS: readonly (readonly [field: RegExp, unit: RegExp])[] = [
  [/Deg$/, / ?((°|deg|degrees) ?t?|t)$/],
  [/Kt$/, / ?(kts?|kn|knots)$/],
  [/M$/, / ?m$/],
];

const simplified = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
const BY_SIMPLE_NAME = new Map([...FIELD_NAMES].map((name) => [simplified(name), name]));

/** "Title" is `title`, and "ship_class" is `shipClass`. */
export function fieldNamed(typed: string): string {
  return BY_SIMPLE_NAME.get(simplified(typed)) ?? typed;
}

/** "06:30", or "0630" as the ship's clock shows it. */
function hourOfClock(word: string): number | null {
  const [, hours, minutes] = /^(\d\d?(?=:)|\d\d):?([0-5]\d)$/.exec(word) ?? [];
  return hours ? Number(hours) + Number(minutes) / 60 : null;
}

function numberIn(field: string, word: string): number | null {
  if (field === 'hour' && /^\d{4}$|:/.test(word)) return hourOfClock(word);
  const bare = word.replace(UNITS.find(([ending]) => ending.test(field))?.[1] ?? '', '');
  // "1.500" is one and a half in London and fifteen hundred in Berlin, so it is left to be refused.
  return /^[+-]?\d+(\.(?!\d{3}$)\d+)?$/.test(bare) ? Number(bare) : null;
}

/** Evens out how people type a value: "Tanker", "090°", and a weather given by its name alone. */
export function tidied(field: string, value: unknown): unknown {
  if (FREE_TEXT.includes(field)) return typeof value === 'number' ? String(value) : value;
  if (typeof value !== 'string') return value;
  const word = value.normalize('NFKC').trim().toLowerCase();
  if (field === 'weather') return { like: word };
  return numberIn(field, word) ?? (Object.hasOwn(SYNONYMS, word) ? SYNONYMS[word] : word);
}
