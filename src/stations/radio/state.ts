import { TELEPRINTER } from '../../core/tuning/stations';

export interface Teleprinter {
  /** What is on the paper, the line under the type head last. */
  printed: string[];
  /** Lines received and not yet finished, the one being typed first. */
  waiting: string[];
  /** How far the head is along the line being typed. */
  column: number;
  /** How far the reader has rolled the paper back. */
  rolledBackLines: number;
}

const SAILING_ORDERS = [
  'FROM FLAG OFFICER SUBMARINES. PATROL THE ICELAND-FAROES GAP AND ATTACK ALL ENEMY SHIPPING.',
  'TRAWLERS ARE NEUTRAL. CLASSIFY BEFORE YOU FIRE.',
  'ESCORTS WILL HEAR YOUR SONAR. SPEED IS NOISE. THE LAYER IS YOUR FRIEND. GOOD HUNTING.',
];

export function createTeleprinter(): Teleprinter {
  const printed = SAILING_ORDERS.flatMap((text) => [...wrapWords(text, TELEPRINTER.columns), '']);
  return { printed, waiting: [], column: 0, rolledBackLines: 0 };
}

export function wrapWords(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= columns) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}
