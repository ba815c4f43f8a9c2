import { nearestByPitch } from '../../core/spectrum';
import { ANALYSER } from '../../core/tuning/narrowband';
import { SOUND_SPEED_MPS } from '../../core/tuning/sound';
import { knotsToMps } from '../../core/units';
import { peaksNow } from '../../stations/sonar/analyser';
import { lockedContact } from '../../stations/sonar/contacts';
import { lineUnderCursor, shiftText, VERNIER_HZ } from '../../stations/sonar/narrowbandPage';
import type { Peak } from '../../stations/sonar/state';
import type { View } from '../../stations/state';
import { BODY_MM, SMALL_TEXT, type AnalyserPage, type SoftKey } from './analyserFrame';
import {
  GRAM_TOP_MM,
  hzAt,
  isOn,
  paintAges,
  paintRows,
  paintScale,
  paintSpikes,
  xOfMm,
  type Gram,
} from './gram';
import { PHOSPHOR, type Pen } from './pen';

const FLOOR_MM = 160;
const WHOLE: Gram = {
  leftMm: 66,
  widthMm: 570,
  lowHz: 0,
  highHz: ANALYSER.highestHz,
  floorMm: FLOOR_MM,
};
const VERNIER_MM = { left: 660, width: 200 } as const;
/** A click this near a line means the line. */
const SNAP_HZ = 7;
const MOST_HARMONICS = 12;
const LABEL_MM = 29;

function vernierOf({ sonar: { analyser } }: View): Gram {
  return {
    leftMm: VERNIER_MM.left,
    widthMm: VERNIER_MM.width,
    lowHz: analyser.cursorHz - VERNIER_HZ,
    highHz: analyser.cursorHz + VERNIER_HZ,
    floorMm: FLOOR_MM,
  };
}

/** Where figures would overlap, the louder line keeps its own. */
function paintLines(pen: Pen, lines: readonly Peak[]): void {
  const loudestFirst = lines.toSorted((first, second) => second.excessDb - first.excessDb);
  const topsMm = paintSpikes(pen, WHOLE, loudestFirst);
  const takenMm: number[] = [];
  loudestFirst.forEach(({ hz }, index) => {
    const xMm = xOfMm(WHOLE, hz);
    if (hz < 15 || !isOn(WHOLE, hz) || takenMm.some((at) => Math.abs(at - xMm) < LABEL_MM)) return;
    takenMm.push(xMm);
    const style = { colour: PHOSPHOR.bright, sizeMm: 17, align: 'center' } as const;
    pen.text(hz.toFixed(0), [xMm, topsMm[index] - 12], style);
  });
}

/** Lines that fall under its marks are one machine's. */
function paintHarmonics(pen: Pen, cursorHz: number): void {
  for (let times = 1; times <= MOST_HARMONICS && isOn(WHOLE, times * cursorHz); times++) {
    const xMm = xOfMm(WHOLE, times * cursorHz);
    const style = { colour: PHOSPHOR.amber, widthMm: 1, dashMm: times === 1 ? undefined : 4 };
    pen.upright(xMm, FLOOR_MM, times === 1 ? BODY_MM.foot : FLOOR_MM + 60, style);
    const arrow = [
      [xMm - 6, FLOOR_MM + 12],
      [xMm, FLOOR_MM],
      [xMm + 6, FLOOR_MM + 12],
    ] as const;
    pen.line(arrow, times === 1 ? { fill: PHOSPHOR.amber } : { colour: PHOSPHOR.amber });
  }
}

function paintVernier(pen: Pen, view: View): void {
  const { sonar } = view;
  const { cursorHz, rows } = sonar.analyser;
  const vernier = vernierOf(view);
  const middleMm = xOfMm(vernier, cursorHz);
  paintRows(pen, vernier, rows, 'lines');
  pen.upright(middleMm, FLOOR_MM, BODY_MM.foot, { colour: PHOSPHOR.amber, widthMm: 1, dashMm: 4 });
  const centred = { align: 'center' } as const;
  pen.text(`VERNIER ±${VERNIER_HZ} HZ`, [middleMm, GRAM_TOP_MM - 15], {
    ...SMALL_TEXT,
    ...centred,
  });

  const [line, tracked] = [lineUnderCursor(sonar), lockedContact(sonar)?.line];
  const isTracked = line && tracked && Math.abs(line.hz - tracked.hz) < VERNIER_HZ / 2;
  const knotHz = (cursorHz * knotsToMps(1)) / SOUND_SPEED_MPS;
  const reading = `${(line?.hz ?? cursorHz).toFixed(2)} HZ`;
  pen.text(reading, [middleMm, 86], { colour: PHOSPHOR.amber, sizeMm: 24, ...centred });
  const shift = `${shiftText(sonar).toUpperCase()}${isTracked ? ', TRACKED' : ''}`;
  pen.text(shift, [middleMm, 108], { colour: PHOSPHOR.bright, sizeMm: 17, ...centred });
  pen.text(`1 KT = ${knotHz.toFixed(2)} HZ`, [middleMm, 128], { ...SMALL_TEXT, ...centred });
  pen.text('< AWAY', [VERNIER_MM.left + 5, 148], SMALL_TEXT);
  pen.text('TOWARD >', [VERNIER_MM.left + VERNIER_MM.width - 5, 148], {
    ...SMALL_TEXT,
    align: 'right',
  });
}

export const NARROWBAND_PICTURE: AnalyserPage = {
  enterLabel: 'TRACK LINE',

  keys: ({ sonar }) =>
    ANALYSER.integrationsS.map((seconds, choice): SoftKey => ({
      label: `SUM ${seconds} S`,
      command: { kind: 'integrate', choice },
      isChosen: choice === sonar.analyser.integration,
    })),

  paint(pen, view) {
    const { rows, cursorHz } = view.sonar.analyser;
    const { lines } = peaksNow(view.sonar);
    for (let hz = 50; hz < WHOLE.highHz; hz += 50) paintScale(pen, WHOLE, hz, String(hz));
    pen.text('HZ', [WHOLE.leftMm, GRAM_TOP_MM - 15], SMALL_TEXT);
    paintRows(pen, WHOLE, rows, 'lines');
    paintAges(pen, WHOLE, rows);
    paintLines(pen, lines);
    if (lines.length === 0)
      pen.text('NO LINES. A LONGER SUM SHOWS FAINTER ONES', [WHOLE.leftMm + 80, 114], SMALL_TEXT);
    paintHarmonics(pen, cursorHz);
    paintVernier(pen, view);
  },

  click([xMm], view) {
    if (xMm >= VERNIER_MM.left) return { kind: 'set-line-cursor', hz: hzAt(vernierOf(view), xMm) };
    const hz = hzAt(WHOLE, xMm);
    const line = nearestByPitch(peaksNow(view.sonar).lines, hz, SNAP_HZ);
    return { kind: 'set-line-cursor', hz: line?.hz ?? hz };
  },
};
