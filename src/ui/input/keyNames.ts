/** As on a US keyboard, for browsers that do not tell the player's own layout. */
const KEY_NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Escape: 'Esc',
  Minus: '-',
  NumpadDivide: 'Num /',
  NumpadMultiply: 'Num *',
  PageDown: 'PgDn',
  PageUp: 'PgUp',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
};

/** Marks that would be specks on a key's cap, and the key that everyone calls by its plus. */
const SPELLED_OUT: Readonly<Record<string, string>> = {
  '`': 'Backtick',
  "'": 'Quote',
  ',': 'Comma',
  '.': 'Period',
  '=': '+',
};

/** From a key's place to the character on it. */
export type Layout = Pick<ReadonlyMap<string, string>, 'get'>;

export async function readLayout(): Promise<Layout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
  // Firefox and Safari have no layout map, and a framed page is refused it.
  return (await keyboard?.getLayoutMap().catch(() => undefined)) ?? new Map();
}

export function nameOfKey(code: string, layout: Layout): string {
  // The digits' own characters need Shift on some layouts, yet everyone calls them digits.
  const character = code.startsWith('Digit') ? undefined : layout.get(code);
  const name =
    character?.trim().toUpperCase() || (KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, ''));
  return SPELLED_OUT[name] ?? name;
}

const NUMPAD_TWINS: Readonly<Record<string, string>> = {
  NumpadAdd: 'Equal',
  NumpadSubtract: 'Minus',
  NumpadEnter: 'Enter',
};

/** The key of the main block that a key of the numpad stands for. */
export const mainKeyOf = (code: string): string =>
  NUMPAD_TWINS[code] ?? code.replace(/^Numpad(?=\d$)/, 'Digit');
