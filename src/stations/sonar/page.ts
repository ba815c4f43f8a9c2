import type { Stations, View } from '../state';
import type { Contact, Peak, Sonar } from './state';

/** A page's cursor, and what is done with whatever it rests on. */
export interface Cursor {
  nudge(sonar: Sonar, steps: number): void;
  /** To the next thing that the page shows. */
  hop(sonar: Sonar, by: 1 | -1): void;
  text(view: View): string;
  /** Why what is under it cannot be entered against the locked contact. */
  objection?(view: View): string | null;
  enter(stations: Stations, contact: Contact): void;
  enteredText(contact: Contact): string;
}

/** A page of the main display. Each has one setting, which the VIEW button steps. */
export interface Page {
  title: string;
  stepSetting(sonar: Sonar): void;
  settingText(view: View): string;
  /** For a screen reader. */
  reading(view: View): string;
  cursor?: Cursor;
}

export function nextOf<Item>(ring: readonly Item[], item: Item, by: 1 | -1 = 1): Item {
  return ring[(ring.indexOf(item) + by + ring.length) % ring.length];
}

/** The next peak above or below a pitch, going round at the ends. */
export function nextPeak(
  peaks: readonly Peak[],
  fromHz: number,
  by: 1 | -1,
  apartHz: number,
): Peak | undefined {
  const inOrder = by > 0 ? peaks : peaks.toReversed();
  return inOrder.find(({ hz }) => by * (hz - fromHz) > apartHz) ?? inOrder.at(0);
}
