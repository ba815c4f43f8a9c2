import { BLADE_COUNTS } from '../../core/recognition';
import { nearestByPitch } from '../../core/spectrum';
import { ANALYSER } from '../../core/tuning/narrowband';
import { peaksNow } from '../../stations/sonar/analyser';
import type { ScrewCount } from '../../stations/sonar/state';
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
import { PHOSPHOR, toward, type Pen } from './pen';

const FLOOR_MM = 220;
/** The narrower span serves until a beat lies beyond it. */
const SPANS_HZ = [10, ANALYSER.fastestBeatHz] as const;
const SNAP_MM = 14;
const SCREW_MM = { x: 760, y: 160, radius: 66 } as const;

function beatGramOf({ sonar }: View): Gram {
  const isSlow = peaksNow(sonar).beats.every(({ hz }) => hz < 0.97 * SPANS_HZ[0]);
  return {
    leftMm: 66,
    widthMm: 570,
    lowHz: 0,
    highHz: SPANS_HZ[isSlow ? 0 : 1],
    floorMm: FLOOR_MM,
  };
}

function paintComb(pen: Pen, gram: Gram, { turnsPerMinute, blades }: ScrewCount): void {
  const shaftHz = turnsPerMinute / 60;
  const hasRoom = xOfMm(gram, shaftHz) - gram.leftMm > 12;
  for (let times = 1; times <= Math.max(...BLADE_COUNTS) && isOn(gram, times * shaftHz); times++) {
    const xMm = xOfMm(gram, times * shaftHz);
    const isBlades = times === blades;
    const style = { colour: PHOSPHOR.amber, widthMm: 1, dashMm: isBlades ? undefined : 4 };
    pen.upright(xMm, GRAM_TOP_MM + 26, FLOOR_MM + 24, style);
    if (isBlades) pen.block([xMm - 9, GRAM_TOP_MM + 3], [18, 21], PHOSPHOR.amber);
    const colour = isBlades ? '#000000' : PHOSPHOR.amber;
    if (hasRoom) pen.text(String(times), [xMm, GRAM_TOP_MM + 14], { colour, align: 'center' });
  }
}

/** The screw that the comb stands for. */
function paintScrew(pen: Pen, { turnsPerMinute, blades }: ScrewCount): void {
  const { x, y, radius } = SCREW_MM;
  pen.text('THE COMB SAYS', [x, GRAM_TOP_MM - 15], { ...SMALL_TEXT, align: 'center' });
  for (let blade = 0; blade < blades; blade++) {
    const angleDeg = (360 * blade) / blades;
    const style = { colour: PHOSPHOR.normal, fill: PHOSPHOR.faint };
    pen.ellipse(
      toward([x, y], angleDeg, 0.56 * radius),
      0.46 * radius,
      26 - 2 * blades,
      angleDeg + 12,
      style,
    );
  }
  pen.circle([x, y], 11, { colour: PHOSPHOR.bright, fill: '#000000' });
  const figure = { colour: PHOSPHOR.amber, sizeMm: 24, align: 'center' } as const;
  pen.text(`${turnsPerMinute.toFixed(1)} TURNS`, [x, 254], figure);
  pen.text(`${blades} BLADES`, [x, 282], figure);
  const help = ['THE FIRST BEAT IS', 'HER SHAFT. THE', 'TALLEST STANDS AT', 'HER NUMBER OF BLADES'];
  help.forEach((text, line) => {
    pen.text(text, [x, BODY_MM.foot - 82 + 21 * line], { ...SMALL_TEXT, align: 'center' });
  });
}

export const TURNS_PICTURE: AnalyserPage = {
  enterLabel: 'LOG COUNT',

  keys: ({
    sonar: {
      analyser: { comb },
    },
  }) =>
    BLADE_COUNTS.map((blades): SoftKey => ({
      label: `${blades} BLADES`,
      command: { kind: 'set-comb', turnsPerMinute: comb.turnsPerMinute, blades },
      isChosen: blades === comb.blades,
    })),

  paint(pen, view) {
    const { rows, comb } = view.sonar.analyser;
    const { beats } = peaksNow(view.sonar);
    const gram = beatGramOf(view);
    const stepPerMinute = gram.highHz === SPANS_HZ[0] ? 100 : 250;
    for (let rate = stepPerMinute; rate < 60 * gram.highHz; rate += stepPerMinute)
      paintScale(pen, gram, rate / 60, String(rate));
    pen.text('A MINUTE', [24, GRAM_TOP_MM - 15], SMALL_TEXT);
    paintRows(pen, gram, rows, 'beats');
    paintAges(pen, gram, rows);
    paintComb(pen, gram, comb);
    paintSpikes(pen, gram, beats);
    if (beats.length === 0) {
      pen.block([gram.leftMm + 100, 137], [370, 26], '#000000');
      pen.text('NO BEAT: TOO FAINT, OR NO SCREW TURNING', [gram.leftMm + 106, 150], SMALL_TEXT);
    }
    paintScrew(pen, comb);
  },

  click([xMm], view) {
    const gram = beatGramOf(view);
    const hz = hzAt(gram, xMm);
    if (!isOn(gram, hz)) return null;
    const beat = nearestByPitch(peaksNow(view.sonar).beats, hz, hzAt(gram, gram.leftMm + SNAP_MM));
    const { blades } = view.sonar.analyser.comb;
    return { kind: 'set-comb', turnsPerMinute: 60 * (beat?.hz ?? hz), blades };
  },
};
