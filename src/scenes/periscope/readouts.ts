import type { Scene } from '@babylonjs/core/scene.js';
import type { Control } from '@babylonjs/gui/2D/controls/control.js';
import { WATCH } from '../../core/tuning/stations';
import { bearingText, capitalised, yardsText } from '../../core/words';
import { PALETTE, TYPE_SCALE } from '../../procedural/palette';
import { series } from '../../procedural/modelling/vectors';
import type { KeyNamer } from '../../stations/conn/presence';
import { exposurePercent } from '../../stations/periscope/exposure';
import type { View } from '../../stations/state';
import { Card } from '../overlay/card';
import { withKeys } from '../overlay/hints';
import { line, placed, plaque, plaqueOfLines, type TextRun } from '../overlay/lettering';
import { powerOf } from './field';
import type { StadimeterMark } from './lens';

const PLATE_WIDTH = 150;
const METER_LAMPS = 10;
const SAFE = '#7fd08a';

const caption = (text: string, y: number, colour: string = PALETTE.dimChalk): Control[] =>
  line([{ text, colour }], TYPE_SCALE.small, [0, y]);
const figure = (text: string, y: number, colour: string = PALETTE.chalk): Control[] =>
  line([{ text, colour }], TYPE_SCALE.large, [0, y]);
const plate = (height: number): Control =>
  placed(plaque(`${PALETTE.panel}f0`, PALETTE.panelEdge), [0, 0], [PLATE_WIDTH - 4, height - 4]);

function meterColour(chance: number): string {
  if (chance >= WATCH.exposureWarning) return PALETTE.alarm;
  return chance >= WATCH.exposureWarning / 2 ? PALETTE.call : SAFE;
}

function exposureMeter(percent: number | null): Control[] {
  const lamps = series(METER_LAMPS, (index) => {
    const isLit = percent !== null && percent > (100 * index) / METER_LAMPS;
    const colour = isLit ? meterColour((index + 0.5) / METER_LAMPS) : '#28302c';
    const lamp = plaque(colour, colour);
    lamp.cornerRadius = 1;
    return placed(lamp, [(index - (METER_LAMPS - 1) / 2) * 12.5, -8], [10, 14]);
  });
  return [
    plate(100),
    ...caption('EXPOSURE', -31),
    ...lamps,
    ...(percent === null
      ? figure('unknown', 14, PALETTE.call)
      : figure(`${percent}%`, 14, meterColour(percent / 100))),
    ...caption('risk in a minute', 34),
  ];
}

function stadimeter(mark: StadimeterMark | null, keyName: KeyNamer): Control[] {
  const reading = mark
    ? [
        ...figure(`${yardsText(mark.rangeM)} yd`, 0, PALETTE.brass),
        ...caption(
          `${capitalised(mark.shipClass)}, ${bearingText(mark.bearingDeg)}°`,
          24,
          PALETTE.chalk,
        ),
      ]
    : [
        ...caption('Centre a ship', 0, PALETTE.chalk),
        ...line(
          withKeys('and mark {scope-mark}', keyName, PALETTE.chalk),
          TYPE_SCALE.small,
          [0, 22],
        ),
      ];
  return [plate(84), ...caption('STADIMETER', -24), ...reading];
}

/** The plates beside the eyepiece, and the notice that says why there is nothing to see. */
export class Readouts {
  private readonly cards: Record<'power' | 'exposure' | 'stadimeter' | 'notice', Card>;

  constructor(scene: Scene) {
    this.cards = {
      power: new Card(scene, PLATE_WIDTH, 84),
      exposure: new Card(scene, PLATE_WIDTH, 100),
      stadimeter: new Card(scene, PLATE_WIDTH, 84),
      notice: new Card(scene, 760, 80),
    };
  }

  hide(): void {
    for (const card of Object.values(this.cards)) card.hide();
  }

  show(
    view: View,
    mark: StadimeterMark | null,
    notice: readonly string[],
    keyName: KeyNamer,
  ): void {
    const { cards } = this;
    const power = `${powerOf(view.periscope.highPower)}×`;
    cards.power.show(power, 0.935, 0.112, () => [
      plate(84),
      ...figure(`POWER ${power}`, -21),
      ...caption('Upper ring: true', 4, PALETTE.chalk),
      ...caption('Lower ring: relative', 23, PALETTE.brass),
    ]);
    const percent = exposurePercent(view);
    cards.exposure.show(String(percent), 0.065, 0.828, () => exposureMeter(percent));
    if (view.periscope.split.isIn) cards.stadimeter.hide();
    else
      cards.stadimeter.show(`${mark?.atS} ${keyName('scope-mark')}`, 0.935, 0.84, () =>
        stadimeter(mark, keyName),
      );

    const lines = notice.map((text, index): TextRun[] =>
      withKeys(text, keyName, index === 0 ? PALETTE.call : PALETTE.chalk),
    );
    if (lines.length === 0) return cards.notice.hide();
    cards.notice.show(JSON.stringify(lines), 0.5, 0.42, () =>
      plaqueOfLines(lines, TYPE_SCALE.large, 0, PALETTE.brass),
    );
  }
}
