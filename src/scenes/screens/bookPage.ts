import { BOOK, firingHz, type NamedClass } from '../../core/recognition';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { ANALYSER } from '../../core/tuning/narrowband';
import { peaksNow } from '../../stations/sonar/analyser';
import { lockedContact } from '../../stations/sonar/contacts';
import { engineLineNear, lineNear } from '../../stations/sonar/matching';
import type { Contact, Peak } from '../../stations/sonar/state';
import { BODY_MM, SMALL_TEXT, type AnalyserPage } from './analyserFrame';
import { GRAM_TOP_MM } from './gram';
import { PHOSPHOR, type Pen } from './pen';

const ROW_MM = 27;
const LIST_FOOT_MM = GRAM_TOP_MM + BOOK.length * ROW_MM;
const STRIP_MM = { left: 290, width: 330, lowestHz: 16 } as const;
const LEFT_MM = { name: 24, kind: 104, side: 206 } as const;
const RIGHT_MM = { blades: 676, turns: 758, mast: 806, speed: 860 } as const;

const isOn = (hz: number): boolean => hz >= STRIP_MM.lowestHz && hz <= ANALYSER.highestHz;

/** By the root of the frequency, which spreads out the crowded low lines. */
function xOfMm(hz: number): number {
  const [lowest, highest] = [Math.sqrt(STRIP_MM.lowestHz), Math.sqrt(ANALYSER.highestHz)];
  return STRIP_MM.left + (STRIP_MM.width * (Math.sqrt(hz) - lowest)) / (highest - lowest);
}

function paintHeadings(pen: Pen): void {
  const yMm = GRAM_TOP_MM - 15;
  pen.text('CLASS', [LEFT_MM.name, yMm], SMALL_TEXT);
  for (const hz of [50, 100, 200, 300])
    pen.text(String(hz), [xOfMm(hz), yMm], { ...SMALL_TEXT, align: 'center' });
  pen.text('HZ', [STRIP_MM.left, yMm], SMALL_TEXT);
  const headings = { blades: 'BLADES', turns: 'TURNS/KT', mast: 'MAST', speed: 'KT' } as const;
  for (const column of ['blades', 'turns', 'mast', 'speed'] as const)
    pen.text(headings[column], [RIGHT_MM[column], yMm], { ...SMALL_TEXT, align: 'right' });
}

/** A mark is filled when a line is heard there. */
function paintMark(
  pen: Pen,
  [hz, yMm]: [number, number],
  lines: readonly Peak[],
  isEngine = false,
): void {
  const xMm = xOfMm(hz);
  const isHeard = (isEngine ? engineLineNear : lineNear)(lines, hz) !== undefined;
  const style = isHeard
    ? { colour: PHOSPHOR.amber, fill: PHOSPHOR.amber }
    : { colour: PHOSPHOR.dim };
  if (isEngine) pen.circle([xMm, yMm], 5, style);
  else pen.box([xMm - 4, yMm - 8], [8, 16], style);
}

const middleOfMm = (index: number): number => GRAM_TOP_MM + (index + 0.5) * ROW_MM;

function paintEntry(
  pen: Pen,
  named: NamedClass,
  yMm: number,
  isOpen: boolean,
  contact?: Contact,
): void {
  const turns = contact?.turns;
  const colour = isOpen ? PHOSPHOR.bright : PHOSPHOR.normal;
  const isChosen = contact?.identity?.name === named.name;
  pen.text(named.name.toUpperCase(), [LEFT_MM.name, yMm], {
    colour: isChosen ? PHOSPHOR.amber : colour,
  });
  pen.text(named.shipClass.toUpperCase(), [LEFT_MM.kind, yMm], { colour });
  const sideColour = named.side === 'neutral' ? PHOSPHOR.red : PHOSPHOR.dim;
  pen.text(named.side.toUpperCase(), [LEFT_MM.side, yMm], { colour: sideColour });
  const figure = (text: string, column: keyof typeof RIGHT_MM, ink: string = colour): void =>
    pen.text(text, [RIGHT_MM[column], yMm], { colour: ink, align: 'right' });
  figure(String(named.blades), 'blades', named.blades === turns?.blades ? PHOSPHOR.amber : colour);
  figure(named.turnsPerKt.toFixed(1), 'turns');
  figure(`${SHIP_CLASSES[named.shipClass].mastheadM}M`, 'mast');
  figure(turns ? (turns.turnsPerMinute / named.turnsPerKt).toFixed(1) : '-', 'speed');
}

function paintLegend(pen: Pen): void {
  const yMm = (LIST_FOOT_MM + BODY_MM.foot) / 2 + 2;
  pen.upright(30, yMm - 9, yMm + 9, { colour: PHOSPHOR.dim, widthMm: 2 });
  pen.text('A LINE WE HEAR', [42, yMm], SMALL_TEXT);
  pen.box([206, yMm - 8], [8, 16], { colour: PHOSPHOR.dim });
  pen.text("THE CLASS'S LINE", [224, yMm], SMALL_TEXT);
  pen.circle([408, yMm], 5, { colour: PHOSPHOR.dim });
  pen.text('ITS ENGINE, AT HER TURNS', [422, yMm], SMALL_TEXT);
  pen.block([678, yMm - 8], [8, 16], PHOSPHOR.amber);
  pen.text('THEY MATCH', [696, yMm], SMALL_TEXT);
}

export const BOOK_PICTURE: AnalyserPage = {
  enterLabel: 'CLASSIFY',
  keys: () => [],

  paint(pen, { sonar }) {
    const { lines } = peaksNow(sonar);
    const contact = lockedContact(sonar);
    const openAt = BOOK.findIndex(({ name }) => name === sonar.analyser.bookAt);
    paintHeadings(pen);
    BOOK.forEach((_, index) => {
      const corner = [16, GRAM_TOP_MM + index * ROW_MM] as const;
      if (index % 2 === 0) pen.block(corner, [852, ROW_MM], '#061a0d');
    });
    pen.box([16, GRAM_TOP_MM + openAt * ROW_MM], [852, ROW_MM], {
      colour: PHOSPHOR.bright,
      fill: '#0e3a1f',
    });
    for (const { hz } of lines.filter((line) => isOn(line.hz)))
      pen.upright(xOfMm(hz), GRAM_TOP_MM, LIST_FOOT_MM, { colour: PHOSPHOR.dim });
    BOOK.forEach((named, index) => {
      const yMm = middleOfMm(index);
      paintEntry(pen, named, yMm, index === openAt, contact);
      for (const hz of named.steadyHz) paintMark(pen, [hz, yMm], lines);
      const engineHz = firingHz(named, contact?.turns?.turnsPerMinute ?? 0);
      if (isOn(engineHz)) paintMark(pen, [engineHz, yMm], lines, true);
    });
    paintLegend(pen);
    const { name, steadyHz } = BOOK[openAt];
    pen.text(`${name.toUpperCase()}: LINES AT ${steadyHz.join(', ')} HZ`, [24, 442]);
  },

  click([, yMm]) {
    const named = BOOK[Math.floor((yMm - GRAM_TOP_MM) / ROW_MM)];
    return named ? { kind: 'open-book', at: named.name } : null;
  },
};
