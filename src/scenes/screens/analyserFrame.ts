import { bearingText } from '../../core/words';
import type { DirectCommand } from '../../stations/commands';
import type { PlateMm, SizeMm } from '../../stations/panel';
import { lockedContact } from '../../stations/sonar/contacts';
import { countedSpeed, findingsText } from '../../stations/sonar/findings';
import { PAGES } from '../../stations/sonar/pages';
import { SONAR_PAGES } from '../../stations/sonar/state';
import type { View } from '../../stations/state';
import { isWithin, PHOSPHOR, type Painter, type Pen } from './pen';

/** A page's own picture lies between these. Above are the tabs, and below its keys and what is known. */
export const BODY_MM = { top: 40, foot: 420 } as const;
export const SMALL_TEXT = { colour: PHOSPHOR.dim, sizeMm: 17 } as const;

const KEY_HEIGHT_MM = 28;
const LETTER_MM = 9.8;
const MARGIN_MM = 20;
const TABS_MM = 7;
const KEYS_MM = 428;
const DEEDS_MM = 598;

/** A box on the glass that can be clicked. */
export interface SoftKey {
  label: string;
  command: DirectCommand;
  isChosen?: boolean;
  colour?: string;
}

interface PlacedKey extends SoftKey {
  corner: PlateMm;
  sizeMm: SizeMm;
}

/** What differs between the narrowband page, the turn count and the book. */
export interface AnalyserPage {
  /** Its settings, which lie on the left. */
  keys(view: View): SoftKey[];
  /** The word on the key that enters what is under the cursor. */
  enterLabel: string;
  paint(pen: Pen, view: View): void;
  click(atMm: PlateMm, view: View): DirectCommand | null;
}

function inRow(keys: readonly SoftKey[], [leftMm, topMm]: PlateMm): PlacedKey[] {
  let nextMm = leftMm;
  return keys.map((key) => {
    const sizeMm: SizeMm = [Math.max(40, LETTER_MM * key.label.length + 18), KEY_HEIGHT_MM];
    const corner: PlateMm = [nextMm, topMm];
    nextMm += sizeMm[0] + 8;
    return { ...key, corner, sizeMm };
  });
}

function softKeysOf(page: AnalyserPage, view: View): PlacedKey[] {
  const tabs = SONAR_PAGES.map((each): SoftKey => ({
    label: PAGES[each].title.toUpperCase(),
    command: { kind: 'show-page', page: each },
    isChosen: each === view.sonar.page,
  }));
  const contact = lockedContact(view.sonar);
  const litIf = (isReady: unknown): string => (isReady ? PHOSPHOR.amber : PHOSPHOR.dim);
  const deeds: SoftKey[] = [
    { label: page.enterLabel, command: { kind: 'enter-cursor' }, colour: litIf(contact) },
    {
      label: 'SPEED TO TDC',
      command: { kind: 'send-speed' },
      colour: litIf(contact && countedSpeed(contact)),
    },
  ];
  return [
    ...inRow(tabs, [MARGIN_MM, TABS_MM]),
    ...inRow(page.keys(view), [MARGIN_MM, KEYS_MM]),
    ...inRow(deeds, [DEEDS_MM, KEYS_MM]),
  ];
}

function paintKey(pen: Pen, { label, corner, sizeMm, isChosen, colour }: PlacedKey): void {
  const ink = colour ?? (isChosen ? PHOSPHOR.bright : PHOSPHOR.dim);
  pen.box(corner, sizeMm, { colour: ink, fill: isChosen ? PHOSPHOR.faint : undefined });
  const centre: PlateMm = [corner[0] + sizeMm[0] / 2, corner[1] + sizeMm[1] / 2];
  pen.text(label, centre, { colour: ink, align: 'center' });
}

function dialText({ sonar }: View): string {
  return `${sonar.locked ? `LOCK ${sonar.locked}` : 'SEARCH'}  ${bearingText(sonar.dialBearingDeg)}`;
}

function footText({ sonar }: View): string {
  const contact = lockedContact(sonar);
  return contact ? findingsText(contact) : 'Lock on a contact to name her and count her turns.';
}

export function analyserPainter(page: AnalyserPage): Painter {
  return {
    version(view) {
      const { rows, integration, cursorHz, comb, bookAt } = view.sonar.analyser;
      const settings = [integration, cursorHz, comb.turnsPerMinute, comb.blades, bookAt];
      const isTracking = Boolean(lockedContact(view.sonar)?.line);
      return [rows.at(-1)?.tick, settings, isTracking, dialText(view), footText(view)].join();
    },

    paint(pen, view) {
      const colour = view.sonar.locked ? PHOSPHOR.amber : PHOSPHOR.bright;
      pen.text(dialText(view), [pen.widthMm - MARGIN_MM, 21], { colour, align: 'right' });
      page.paint(pen, view);
      for (const key of softKeysOf(page, view)) paintKey(pen, key);
      pen.text(footText(view).toUpperCase(), [MARGIN_MM + 4, 474], { colour: PHOSPHOR.bright });
    },

    click(atMm, _sizeMm, view) {
      const key = softKeysOf(page, view).find((each) => isWithin(atMm, each.corner, each.sizeMm));
      if (key) return key.command;
      return atMm[1] > BODY_MM.top && atMm[1] < BODY_MM.foot ? page.click(atMm, view) : null;
    },

    scroll: (steps) => ({ kind: 'nudge-cursor', steps }),
  };
}
