import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { degToRad, turnDeg } from '../../core/angles';
import { clamp } from '../../core/numbers';
import { partName, type MovingPart } from '../../procedural/instruments/plateFrame';
import { dialAngleDeg, type Drum, type Gauge, type Instrument } from '../../stations/panel';
import { PANELS } from '../../stations/panels';
import type { View } from '../../stations/state';
import type { PanelPointer } from './panelPointer';
import type { Plate } from './plates';

/** How a part follows its goal: a spring, in radians a second and as a share of critical damping. */
interface Spring {
  pace: number;
  damping: number;
  /** It takes the short way round. */
  circles?: boolean;
}

const NEEDLE: Spring = { pace: 9, damping: 0.55 };
const FIRM: Spring = { pace: 32, damping: 0.9 };
const ROLLING: Spring = { pace: 20, damping: 0.9, circles: true };

const LONGEST_STEP_S = 0.015;
const AT_REST = 0.01;
const CRANK_DEG_PER_STEP = 20;
const BUTTON_TRAVEL_MM = 6;
/** A needle goes a little past the end of its scale before it meets the stop. */
const OVERRUN_DEG = 4;
const [CLOCKWISE, UPWARD] = [new Vector3(0, 0, -1), new Vector3(-1, 0, 0)];

/** One moving part of a panel. */
export class Mover {
  private value: number | undefined;
  private rate = 0;

  constructor(
    private readonly goal: (view: View) => number,
    private readonly show: (value: number) => void,
    private readonly spring: Spring,
  ) {}

  update(view: View, dtS: number): void {
    const goal = this.goal(view);
    if (this.value === undefined) {
      this.show((this.value = goal));
      return;
    }
    const { pace, damping, circles } = this.spring;
    let gap = circles ? turnDeg(this.value, goal) : goal - this.value;
    if (Math.abs(gap) < AT_REST && Math.abs(this.rate) < AT_REST) return;
    const steps = Math.ceil(dtS / LONGEST_STEP_S);
    for (let step = 0; step < steps; step++) {
      this.rate += ((pace * pace * gap - 2 * damping * pace * this.rate) * dtS) / steps;
      gap -= (this.rate * dtS) / steps;
    }
    this.show((this.value = goal - gap));
  }
}

function onDialDeg({ scale }: Gauge, value: number): number {
  const angleDeg = dialAngleDeg(scale, value);
  const stopDeg = scale.sweepDeg / 2 + OVERRUN_DEG;
  return scale.sweepDeg === 360 ? angleDeg : clamp(angleDeg, -stopDeg, stopDeg);
}

function digitOn(drum: Drum, wheel: number, view: View): number {
  const count = Math.round(drum.value(view) * 10 ** (drum.decimals ?? 0));
  const shown = clamp(count, 0, 10 ** drum.digits - 1);
  return Math.floor(shown / 10 ** (drum.digits - 1 - wheel)) % 10;
}

function moversOf(instrument: Instrument, plate: Plate, pointer: PanelPointer): Mover[] {
  const isHeld = (): boolean => pointer.held?.instrument === instrument;
  const heldOr = (value: number): number => (pointer.held && isHeld() ? pointer.held.value : value);
  const turning = (
    part: MovingPart | number,
    axis: Vector3,
    spring: Spring,
    angleDeg: (view: View) => number,
  ): Mover => {
    const node = plate.part(partName(instrument.id, part));
    const show = (shownDeg: number): void => {
      node.rotationQuaternion = Quaternion.RotationAxis(axis, degToRad(shownDeg));
    };
    return new Mover(angleDeg, show, spring);
  };

  switch (instrument.kind) {
    case 'gauge': {
      const { setting, scale } = instrument;
      const circles = scale.sweepDeg === 360;
      const needle = turning('needle', CLOCKWISE, { ...NEEDLE, circles }, (view) =>
        onDialDeg(instrument, instrument.value(view)),
      );
      if (!setting) return [needle];
      const pointer = turning('pointer', CLOCKWISE, { ...FIRM, circles }, (view) =>
        onDialDeg(instrument, heldOr(setting.value(view))),
      );
      return [needle, pointer];
    }
    case 'yoke':
      return [
        turning('handle', CLOCKWISE, FIRM, (view) => 2 * heldOr(instrument.setting.value(view))),
      ];
    case 'crank':
      return [
        turning(
          'handle',
          CLOCKWISE,
          ROLLING,
          (view) => CRANK_DEG_PER_STEP * heldOr(instrument.steps(view)),
        ),
      ];
    case 'drum':
      return Array.from({ length: instrument.digits }, (_, wheel) =>
        turning(wheel, UPWARD, ROLLING, (view) => 36 * digitOn(instrument, wheel, view)),
      );
    case 'toggle': {
      const lever = turning('lever', UPWARD, FIRM, (view) => (instrument.on(view) ? 42 : -42));
      if (!instrument.guarded) return [lever];
      const isOpen = (view: View): boolean => pointer.hovered === instrument || instrument.on(view);
      return [lever, turning('guard', UPWARD, FIRM, (view) => (isOpen(view) ? 105 : 0))];
    }
    case 'button': {
      const cap = plate.part(partName(instrument.id, 'cap'));
      const restM = cap.position.z;
      const show = (depthMm: number): void => {
        cap.position.z = restM - depthMm / 1000;
      };
      return [new Mover(() => (isHeld() ? BUTTON_TRAVEL_MM : 0), show, FIRM)];
    }
    case 'lamp':
    case 'tile':
    case 'screen':
      return [];
  }
}

export function createMovers(plate: Plate, pointer: PanelPointer): Mover[] {
  return PANELS[plate.station].instruments.flatMap((instrument) =>
    moversOf(instrument, plate, pointer),
  );
}
