import { DEGREES, HERTZ, simplified, unitNamed, type Field, type Unit } from './units';

export interface Column {
  field: Field;
  /** Absent until the heading, or a row of units under it, says. */
  unit?: Unit;
  heading: string;
  at: number;
}

/** How a simplified heading starts. Only a unit may follow. */
const STEMS: Readonly<Record<Field, RegExp>> = {
  timeS: /^(elapsed|clock)?time(stamp)?(utc|gmt|z$)?/,
  ownEastM: /^(own(ship|boat)?)?east(ing)?/,
  ownNorthM: /^(own(ship|boat)?)?north(ing)?/,
  bearingDeg: /^(true)?(bearing|brg)/,
  rangeM: /^(echo|sonar|radar|stadimeter)?(range|rng|distance)/,
  rangeErrorShare: /^(range|rng)err(or)?/,
  frequencyHz: /^(line|tonal)?freq(uency)?/,
};

export const FIELDS = Object.keys(STEMS) as Field[];
export const REQUIRED: readonly Field[] = ['timeS', 'ownEastM', 'ownNorthM', 'bearingDeg'];

export function isCaseHeading(heading: string): boolean {
  return /^(id|(case|contact|target)(id|no|number|name)?|track(id|no|number))$/.test(
    simplified(heading),
  );
}

export function headingOf(heading: string): Pick<Column, 'field' | 'unit'> | null {
  const simple = simplified(heading);
  for (const field of FIELDS.filter((each) => STEMS[each].test(simple))) {
    const rest = simple.replace(STEMS[field], '').replace(/^in/, '');
    const unit = unitNamed(field, rest);
    if (unit || rest === '') return { field, unit };
  }
  return null;
}

/** The optional field that an unknown heading seems meant for. A simulator's truth is not one. */
export function fieldResembled(heading: string): Field | null {
  const words = heading.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();
  if (/\b(tru(e|th)|actual|rate|bearing|brg|own|time)/.test(words)) return null;
  if (/\b(err|sigma|std|sd\b|accuracy|uncertainty)/.test(words)) return 'rangeErrorShare';
  return /\b(range|rng|dist|echo|stadimeter)/.test(words) ? 'rangeM' : null;
}

/** A column under the field's exact name comes before any that is only like it. */
function columnFor(field: Field, known: readonly Column[]): Column[] {
  const alike = known.filter((column) => column.field === field);
  const exact = alike.filter(({ heading }) => simplified(heading) === simplified(field));
  const chosen = exact.length > 0 ? exact : alike;
  if (chosen.length > 1) throw new Error(`the header names ${field} twice.`);
  return chosen;
}

export function columnsOf(headings: readonly string[]): Column[] {
  const known = headings.flatMap((heading, at) => {
    const meaning = headingOf(heading);
    return meaning ? [{ ...meaning, heading: heading.trim(), at }] : [];
  });
  const columns = FIELDS.flatMap((field) => columnFor(field, known));

  // Passing over such a column would give a far worse solution, with no word of why.
  const has = (field: Field): boolean => columns.some((column) => column.field === field);
  for (const heading of headings.filter((_, at) => !columns.some((column) => column.at === at))) {
    const field = fieldResembled(heading);
    if (field === 'rangeM' && !has(field)) {
      throw new Error(`the column '${heading}' must be named rangeM, and be in metres.`);
    }
    if (field === 'rangeErrorShare' && !has(field) && has('rangeM')) {
      throw new Error(
        `the column '${heading}' must be named ${field}, and be a share of the range.`,
      );
    }
  }
  return columns;
}

/** A range may well be in yards, and a time in minutes, so their units never go without saying. */
export function unitOf({ field, unit }: Column): Unit | undefined {
  if (field === 'frequencyHz') return unit ?? HERTZ;
  return unit ?? (field === 'bearingDeg' ? DEGREES : undefined);
}
