export type Mark = '.' | ',';

/** Such as 1,234: a thousand and more to some people, and just over one to others. */
const EITHER_WAY = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const SPELLINGS: Readonly<Record<Mark, RegExp>> = {
  '.': /^[+-]?([1-9]\d{0,2}(,\d{3})+(\.\d*)?|\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i,
  ',': /^[+-]?([1-9]\d{0,2}(\.\d{3})+(,\d*)?|\d+(,\d*)?|,\d+)(e[+-]?\d+)?$/i,
};

/** Takes off what a spreadsheet or a typist adds around a number, but leaves its marks alone. */
export function bareNumber(cell: string): string {
  return cell
    .replace(/^="(.*)"$|^'(.*)$/, '$1$2')
    .replace(/^[−–]/, '-')
    .replace(/^\((.+)\)$/, '-$1')
    .replace(/(?<=\d)[ '’](?=\d{3}(?!\d))/g, '');
}

/** The decimal mark of the first value that can be read only one way; null if none can. */
export function decimalMarkOf(
  numbers: readonly string[],
  bearings: readonly string[],
): Mark | null {
  for (const text of numbers) {
    const [withPoint, withComma] = [SPELLINGS['.'].test(text), SPELLINGS[','].test(text)];
    if (withPoint !== withComma) return withPoint ? '.' : ',';
  }
  // No bearing runs to thousands.
  return (/[.,]/.exec(bearings.join(' '))?.[0] as Mark | undefined) ?? null;
}

/** Throws the reason, worded to follow the name of the cell. */
export function readNumber(text: string, mark: Mark | null): number {
  if (mark === null && EITHER_WAY.test(text)) {
    throw new Error('could be thousands or decimals; save the file without thousands separators');
  }
  const decimal = mark ?? '.';
  const other = decimal === '.' ? ',' : '.';
  if (SPELLINGS[decimal].test(text)) return Number(text.replaceAll(other, '').replace(',', '.'));
  if (!SPELLINGS[other].test(text)) throw new Error('is not a number');
  throw new Error(`has '${other}' for a decimal mark, but the rest of the file has '${decimal}'`);
}
