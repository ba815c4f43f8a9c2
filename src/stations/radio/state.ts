import type { Place } from '../../core/atlas/place';
import { areaAt } from '../../core/tuning/areas';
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

function sailingOrders(place: Place | null): string[] {
  const waters = place ? (areaAt(place)?.name ?? 'billet assigned') : 'Iceland-Faroes gap';
  const layer = place ? 'THE LAYER HELPS, WHERE THERE IS ONE' : 'THE LAYER HELPS, BUT NOT CLOSE IN';
  return [
    `FROM FLAG OFFICER SUBMARINES. PATROL THE ${waters.toUpperCase()} AND ATTACK ALL ENEMY SHIPPING.`,
    'TRAWLERS ARE NEUTRAL. CLASSIFY BEFORE YOU FIRE.',
    `ESCORTS WILL HEAR YOUR SONAR. SPEED IS NOISE. ${layer}. GOOD HUNTING.`,
  ];
}

export function createTeleprinter(place: Place | null): Teleprinter {
  const printed = sailingOrders(place).flatMap((text) => [
    ...wrapWords(text, TELEPRINTER.columns),
    '',
  ]);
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
