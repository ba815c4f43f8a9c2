import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import { PALETTE, TYPE_SCALE } from '../../procedural/palette';
import { whyUnavailable } from '../../stations/actions';
import type { KeyNamer } from '../../stations/conn/presence';
import { WHEEL_RADII, wheelActions, WHEEL_GROUPS, type Wheel } from '../../stations/conn/wheel';
import type { View } from '../../stations/state';
import { lettered, line, placed } from './lettering';

/** The side of the wheel's card, in a view 720 high. */
export const WHEEL_SIDE = Math.ceil(2 * WHEEL_RADII.rim * 720) + 4;
const HUB = WHEEL_RADII.hub * 720;
const RIM = WHEEL_RADII.rim * 720;

export interface Sector {
  label: string;
  key: string | null;
  reason: string | null;
}

export function sectorsOf({ group }: Wheel, view: View, keyName: KeyNamer): Sector[] {
  if (!group) return WHEEL_GROUPS.map((label) => ({ label, key: null, reason: null }));
  return wheelActions(group).map((action) => ({
    label: action.label,
    key: keyName(action.id),
    reason: whyUnavailable(action, view),
  }));
}

class WheelRing extends Control {
  constructor(
    private readonly count: number,
    private readonly highlighted: number | null,
  ) {
    super();
  }

  override _draw(context: ICanvasRenderingContext): void {
    const { left, top, width } = this._currentMeasure;
    const [x, y] = [left + width / 2, top + width / 2];
    const paint = (isLit: boolean): void => {
      context.closePath();
      context.fillStyle = isLit ? PALETTE.paper : `${PALETTE.panel}f0`;
      context.fill();
      context.stroke();
    };
    context.save();
    context.strokeStyle = PALETTE.panelEdge;
    context.lineWidth = 1.5;
    for (let sector = 0; sector < this.count; sector++) {
      const [fromRad, toRad] = [-0.5, 0.5].map(
        (by) => (2 * Math.PI * (sector + by)) / this.count - Math.PI / 2,
      );
      context.beginPath();
      context.arc(x, y, RIM, fromRad, toRad);
      context.arc(x, y, HUB, toRad, fromRad, true);
      paint(sector === this.highlighted);
    }
    context.strokeStyle = PALETTE.brass;
    context.lineWidth = 3;
    context.beginPath();
    context.arc(x, y, HUB, 0, 2 * Math.PI);
    paint(false);
    context.beginPath();
    context.arc(x, y, RIM, 0, 2 * Math.PI);
    context.stroke();
    context.restore();
  }
}

function wrapped(
  text: string,
  size: number,
  colour: string,
  centre: number[],
  box: number[],
): Control {
  const block = placed(lettered(text, size, colour), centre, box);
  block.textWrapping = true;
  return block;
}

export function wheelControls(wheel: Wheel, sectors: readonly Sector[]): Control[] {
  const controls = sectors.flatMap(({ label, key, reason }, index) => {
    const angleRad = (2 * Math.PI * index) / sectors.length;
    const at = (radius: number, below = 0): number[] => [
      radius * Math.sin(angleRad),
      below - radius * Math.cos(angleRad),
    ];
    const isLit = index === wheel.highlighted;
    const [strong, faint] = isLit ? [PALETTE.ink, PALETTE.faintInk] : [PALETTE.chalk, '#868c84'];
    const size = wheel.group ? TYPE_SCALE.body : TYPE_SCALE.large;
    return [
      wrapped(
        String((index + 1) % 10),
        TYPE_SCALE.small,
        isLit ? faint : PALETTE.brass,
        at(HUB + 17),
        [24, 24],
      ),
      wrapped(label, size, reason ? faint : strong, at(212, key ? -13 : 0), [116, 76]),
      ...(key
        ? line([{ text: key, isKey: true }], TYPE_SCALE.small, at(212, label.length > 15 ? 25 : 14))
        : []),
    ];
  });
  const reason = wheel.highlighted === null ? null : sectors[wheel.highlighted].reason;
  const help = wheel.group ? 'Click here to go back' : 'Point and click, or press a number';
  return [
    placed(new WheelRing(sectors.length, wheel.highlighted), [0, 0], [WHEEL_SIDE, WHEEL_SIDE]),
    ...controls,
    wrapped(
      (wheel.group ?? 'Orders').toUpperCase(),
      TYPE_SCALE.heading,
      PALETTE.brass,
      [0, -32],
      [180, 44],
    ),
    wrapped(
      reason ?? help,
      TYPE_SCALE.small,
      reason ? PALETTE.alarm : PALETTE.dimChalk,
      [0, 26],
      [156, 70],
    ),
  ];
}
