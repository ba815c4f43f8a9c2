import { turnDeg, wrapDeg } from '../../core/angles';
import { DIAL, WATERFALL } from '../../core/tuning/stations';
import { bearingText, durationText } from '../../core/words';
import { gyroAngleDeg } from '../../stations/fire-control/panel';
import type { SizeMm } from '../../stations/panel';
import { heldContacts, nearestByBearing } from '../../stations/sonar/contacts';
import { dialSignalDb, guideDeg } from '../../stations/sonar/dial';
import { layerLabel } from '../../stations/sonar/waterAdvice';
import type { View } from '../../stations/state';
import { PHOSPHOR, type Painter, type Pen } from './pen';

// This painter draws only the scales and readouts. The traces are a texture of their own.

/** Where the traces fall, in millimetres. */
export function fallArea([widthMm, heightMm]: SizeMm): {
  left: number;
  top: number;
  width: number;
  height: number;
} {
  return { left: 62, top: 84, width: widthMm - 84, height: heightMm - 120 };
}

/** The bearing in the middle of the screen: north, or the ship's head. */
export function centreBearingDeg(view: View, headingDeg = view.boat.headingDeg): number {
  return view.sonar.waterfall.frame === 'true' ? 0 : headingDeg;
}

/** From 0 at the left edge to 1 at the right. */
export function shareAcross(centreDeg: number, bearingDeg: number): number {
  return 0.5 + turnDeg(centreDeg, bearingDeg) / 360;
}

function dialText(view: View): string {
  const { locked, dialBearingDeg } = view.sonar;
  const dial = bearingText(dialBearingDeg);
  if (locked) return `LOCK ${locked}  ${dial}`;
  const offDeg = guideDeg(view);
  if (offDeg === null) return `SEARCH  ${dial}`;
  const arrows = Math.min(3, Math.ceil(Math.abs(offDeg) / 8));
  return offDeg < 0
    ? `${'<'.repeat(arrows)} LEFT  ${dial}`
    : `RIGHT ${'>'.repeat(arrows)}  ${dial}`;
}

function readouts(view: View): string[] {
  const { sonar, weather } = view;
  return [
    `SIGNAL ${Math.round(dialSignalDb(view))} DB`,
    `CONFIDENCE ${Math.round(100 * (sonar.classification?.confidence ?? 0))}%`,
    layerLabel(view),
    `SEA ${Math.round(weather.seaState)}${weather.rain > 0.2 ? ' RAIN' : ''}`,
    `GYRO ${bearingText(gyroAngleDeg(view))}`,
  ];
}

function scaleLabel(view: View, offDeg: number): string {
  if (view.sonar.waterfall.frame === 'true') return bearingText(offDeg);
  if (offDeg % 180 === 0) return offDeg === 0 ? 'BOW' : 'AFT';
  return `${offDeg < 0 ? 'R' : 'G'}${Math.abs(offDeg)}`;
}

function paintScales(pen: Pen, view: View): void {
  const { left, top, width, height } = fallArea([pen.widthMm, pen.heightMm]);
  for (let offDeg = -180; offDeg <= 180; offDeg += 10) {
    const xMm = left + width * (0.5 + offDeg / 360);
    const isMajor = offDeg % 30 === 0;
    pen.line(
      [
        [xMm, top],
        [xMm, top - (isMajor ? 8 : 4)],
      ],
      { colour: PHOSPHOR.dim },
    );
    if (!isMajor) continue;
    pen.text(scaleLabel(view, offDeg), [xMm, top - 17], {
      align: 'center',
      colour: PHOSPHOR.dim,
      sizeMm: 17,
    });
    pen.line(
      [
        [xMm, top],
        [xMm, top + height],
      ],
      { colour: '#0a2414', widthMm: 1 },
    );
  }
  const spanS = WATERFALL.secondsPerLine[view.sonar.waterfall.speed] * WATERFALL.lines;
  for (const share of [0, 0.25, 0.5, 0.75]) {
    const label = share === 0 ? 'NOW' : durationText(spanS * share).replace(/^0/, '');
    pen.text(label, [left - 8, top + 8 + share * height], {
      align: 'right',
      colour: PHOSPHOR.dim,
      sizeMm: 17,
    });
  }
}

/** Names over their traces. Where they would overlap, the locked one and then the loudest wins. */
function paintContactNames(pen: Pen, view: View): void {
  const { left, top, width } = fallArea([pen.widthMm, pen.heightMm]);
  const xOf = (bearingDeg: number): number =>
    left + width * shareAcross(centreBearingDeg(view), bearingDeg);
  const headXMm = xOf(view.boat.headingDeg);
  pen.line(
    [
      [headXMm - 6, top],
      [headXMm, top - 9],
      [headXMm + 6, top],
    ],
    { fill: PHOSPHOR.bright },
  );

  const { locked } = view.sonar;
  const rank = (name: string, excessDb: number): number => (name === locked ? 1000 : excessDb);
  const contacts = heldContacts(view.sonar).sort(
    (a, b) => rank(b.name, b.excessDb) - rank(a.name, a.excessDb),
  );
  const takenMm: number[] = [];
  for (const { name, bearingDeg } of contacts) {
    const xMm = xOf(bearingDeg);
    if (takenMm.some((otherMm) => Math.abs(otherMm - xMm) < 11 * name.length + 2)) continue;
    takenMm.push(xMm);
    pen.text(name, [xMm, 46], {
      align: 'center',
      colour: name === locked ? PHOSPHOR.amber : PHOSPHOR.bright,
    });
  }
}

export const WATERFALL_PAINTER: Painter = {
  version(view) {
    const { frame, speed } = view.sonar.waterfall;
    return [Math.floor(view.tick / 10), frame, speed, dialText(view)].join();
  },

  paint(pen, view) {
    const { frame, speed } = view.sonar.waterfall;
    const title = `PASSIVE  ${frame.toUpperCase()}  ${WATERFALL.secondsPerLine[speed]} S A LINE`;
    pen.heading(title, dialText(view), view.sonar.locked ? PHOSPHOR.amber : PHOSPHOR.bright);
    paintScales(pen, view);
    paintContactNames(pen, view);
    const columns = [0.025, 0.205, 0.425, 0.68, 0.865];
    readouts(view).forEach((text, index) => {
      pen.text(text, [pen.widthMm * columns[index], pen.heightMm - 19]);
    });
  },

  drags: true,

  click([xMm], sizeMm, view) {
    const { left, width } = fallArea(sizeMm);
    const share = (xMm - left) / width;
    if (share < 0 || share > 1) return null;
    const bearingDeg = wrapDeg(centreBearingDeg(view) + (share - 0.5) * 360);
    const contact = nearestByBearing(heldContacts(view.sonar), bearingDeg, DIAL.snapDeg);
    return contact
      ? { kind: 'lock-contact', name: contact.name }
      : { kind: 'set-dial', bearingDeg };
  },

  scroll: (steps) => ({ kind: 'train-dial', byDeg: steps }),
};
