import { clamp } from '../../core/numbers';
import { TELEPRINTER } from '../../core/tuning/stations';
import { TICK_S } from '../../core/units';
import { hourText } from '../../core/words';
import { keep } from '../keep';
import type { Stations } from '../state';
import { wrapWords, type Teleprinter } from './state';

export function printSignal(stations: Stations, from: string, text: string): void {
  const signal = `${hourText(stations.weather.hour)} ${from}: ${text}`.toUpperCase();
  stations.teleprinter.waiting.push(...wrapWords(signal, TELEPRINTER.columns), '');
}

export function runTeleprinter(teleprinter: Teleprinter): void {
  const { waiting } = teleprinter;
  if (waiting.length === 0) return;
  teleprinter.column += TELEPRINTER.charactersPerS * TICK_S;
  while (waiting.length > 0 && teleprinter.column >= waiting[0].length) {
    const [line] = waiting.splice(0, 1);
    keep(teleprinter.printed, line, TELEPRINTER.linesKept);
    teleprinter.column = waiting.length > 0 ? teleprinter.column - line.length : 0;
    // The reader keeps his place while the machine feeds on.
    if (teleprinter.rolledBackLines > 0) rollPaper(teleprinter, 1);
  }
}

export function rollPaper(teleprinter: Teleprinter, lines: number): void {
  const furthest = Math.max(0, teleprinter.printed.length - 1);
  teleprinter.rolledBackLines = clamp(teleprinter.rolledBackLines + lines, 0, furthest);
}
