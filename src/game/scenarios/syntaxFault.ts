/** What stands before the fault, what stands at it, and the cause. The first that fits is given. */
const CAUSES: readonly (readonly [before: RegExp, at: RegExp, cause: string])[] = [
  [/$/, /^$/, 'It ends too soon: a bracket, a quote or a comment is not closed.'],
  [/$/, /^[\r\n]/, 'Close the quotes on this line, and write \\n for a new line in text.'],
  [/$/, /^[“”‘’„«]/, 'Use plain quotes, not curly ones.'],
  [/$/, /^`/, 'Leave out the lines of backticks.'],
  [/$/, /^#/, 'Start a comment with //.'],
  [/^\s*\S?$/, /^/, 'A scenario starts with {.'],
  [/\\[ux]?\w{0,3}$/, /^/, 'Write a backslash twice.'],
  [/:\s*\d\d?$/, /^\d?:\d/, 'Put a time in quotes, as in "06:30".'],
  [/[^\d.]0$/, /^\d/, 'Write numbers without a leading zero.'],
  [/\d[,. ]$/, /^\d/, 'Write numbers with a decimal point, and no thousands separators.'],
  [/[{,]\s*["']?\w+["']?\s*$/, /^/, 'A colon must follow the name of a field.'],
  [/["'\w\]}]\s*$/, /^(["'{[]|\w+\s*:)/, 'Look for a missing comma before this.'],
  [/\d ?$/, /^[\p{L}°]/u, 'Leave out the unit.'],
  [/:\s*\p{L}*$/u, /^\p{L}/u, 'Put words in quotes; true, false and null take small letters.'],
  [
    /["']$/,
    /^\p{L}/u,
    'Close the quote before this one, or put a backslash before a quote inside text.',
  ],
  [/:\s*$/, /^[,\]}]/, 'The value is missing.'],
  [/[,[{]\s*$/, /^,/, 'There is a comma too many.'],
  [/$/, /^[\]}]/, 'This bracket does not match the one that is open.'],
];

const CONTEXT = 200;

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** Words a JSON5 syntax error, to follow "Cannot open this file:". */
export function syntaxFault(
  text: string,
  error: { lineNumber: number; columnNumber: number },
): string {
  const linesAbove = text.split('\n', error.lineNumber - 1);
  const offset = linesAbove.reduce((sum, line) => sum + line.length + 1, error.columnNumber - 1);
  const before = text.slice(Math.max(0, offset - CONTEXT), offset).replace(/\/\/.*\n/g, '\n');
  const at = text.slice(offset, offset + CONTEXT);
  const cause = CAUSES.find(([left, right]) => left.test(before) && right.test(at))?.[2];
  const column = offset - text.slice(0, offset).lastIndexOf('\n');
  const place = `line ${lineAt(text, offset)}, column ${column}`;
  return `it is not JSON at ${place}. ${cause ?? `'${at[0]}' does not belong there.`}`;
}
