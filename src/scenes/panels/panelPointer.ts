import { Subject } from 'rxjs';
import { radToDeg, wrapDeg } from '../../core/angles';
import { clamp, roundToStep } from '../../core/numbers';
import type { StationId } from '../../core/stationIds';
import type { Intent } from '../../stations/conn/presence';
import { instrumentAt } from '../../stations/footprint';
import type { Gauge, Instrument, PlateMm, Screen, Setting, Yoke } from '../../stations/panel';
import { PANELS } from '../../stations/panels';
import type { View } from '../../stations/state';
import { painterOf } from '../screens/painters';

/** A drag of this length turns a crank by one step, and the yoke by one degree of rudder. */
const CRANK_STEP_MM = 7;
const YOKE_DEGREE_MM = 4;

/** A control in the captain's hand, which shows `value` at once rather than after the next tick. */
export interface HeldControl {
  instrument: Instrument;
  fromMm: PlateMm;
  fromValue: number;
  value: number;
}

export interface PanelInput {
  intent: Intent;
  instrument: Instrument;
}

function limitsOf(instrument: Gauge | Yoke): [number, number] {
  if (instrument.kind === 'yoke') return [-instrument.limit, instrument.limit];
  const { min, max, sweepDeg } = instrument.scale;
  return sweepDeg === 360 ? [-Infinity, Infinity] : [min, max];
}

/** The reading of a dial in the direction of a point. */
function readingToward({ scale, atMm }: Gauge, [xMm, yMm]: PlateMm): number {
  const angleDeg = radToDeg(Math.atan2(xMm - atMm[0], atMm[1] - yMm));
  const share = scale.sweepDeg === 360 ? wrapDeg(angleDeg) / 360 : 0.5 + angleDeg / scale.sweepDeg;
  return scale.min + share * (scale.max - scale.min);
}

function restingValue(instrument: Instrument, view: View): number {
  if (instrument.kind === 'crank') return instrument.steps(view);
  return 'setting' in instrument ? (instrument.setting?.value(view) ?? 0) : 0;
}

/** Turns presses, drags and scrolls on a plate into what they ask of the station. */
export class PanelPointer {
  readonly inputs$ = new Subject<PanelInput>();
  hovered: Instrument | undefined;
  held: HeldControl | null = null;

  move(station: StationId | null, atMm: PlateMm | null, view: View): void {
    if (this.held && atMm) this.drag(this.held, atMm, view);
    const under = station && atMm ? instrumentAt(PANELS[station].instruments, atMm) : undefined;
    this.hovered = this.held?.instrument ?? under;
  }

  press(station: StationId, atMm: PlateMm, view: View): void {
    const instrument = instrumentAt(PANELS[station].instruments, atMm);
    if (!instrument) return;
    const value = restingValue(instrument, view);
    this.held = { instrument, fromMm: atMm, fromValue: value, value };
    if ('action' in instrument) this.ask(instrument, { actionId: instrument.action });
    if (instrument.kind === 'screen') this.clickScreen(instrument, atMm, view);
    if (instrument.kind === 'gauge')
      this.set(this.held, instrument, readingToward(instrument, atMm), true);
  }

  release(): void {
    const { held } = this;
    this.held = null;
    if (held?.instrument.kind !== 'crank' || held.value !== held.fromValue) return;
    // A click that did not drag gives one step, toward the side that was clicked.
    const steps = held.fromMm[0] < held.instrument.atMm[0] ? -1 : 1;
    this.ask(held.instrument, { command: held.instrument.command(steps) });
  }

  scroll(steps: number, view: View): void {
    const instrument = this.hovered;
    if (instrument?.kind === 'crank') this.ask(instrument, { command: instrument.command(steps) });
    if (instrument?.kind === 'screen') {
      const command = painterOf(instrument, view).scroll?.(steps);
      if (command) this.ask(instrument, { command });
    }
    if (instrument && 'setting' in instrument && instrument.setting) {
      const { setting } = instrument;
      const value = this.snapped(instrument, setting, setting.value(view) + steps * setting.step);
      this.ask(instrument, { command: setting.command(value) });
    }
  }

  private drag(held: HeldControl, atMm: PlateMm, view: View): void {
    const { instrument, fromMm } = held;
    const [rightMm, upMm] = [atMm[0] - fromMm[0], fromMm[1] - atMm[1]];
    if (instrument.kind === 'gauge') this.set(held, instrument, readingToward(instrument, atMm));
    if (instrument.kind === 'yoke')
      this.set(held, instrument, held.fromValue + rightMm / YOKE_DEGREE_MM);
    if (instrument.kind === 'screen' && painterOf(instrument, view).drags && rightMm !== 0) {
      held.fromMm = atMm;
      this.clickScreen(instrument, atMm, view);
    }
    if (instrument.kind === 'crank') {
      const value = held.fromValue + Math.trunc((rightMm + upMm) / CRANK_STEP_MM);
      const steps = Math.round(value - held.value);
      held.value = value;
      if (steps !== 0) this.ask(instrument, { command: instrument.command(steps) });
    }
  }

  private snapped(instrument: Gauge | Yoke, setting: Setting, value: number): number {
    return clamp(roundToStep(value, setting.step), ...limitsOf(instrument));
  }

  private set(held: HeldControl, instrument: Gauge | Yoke, wanted: number, isFirst = false): void {
    if (!instrument.setting) return;
    const value = this.snapped(instrument, instrument.setting, wanted);
    // The blank foot of a dial lies next to both ends of its scale, and must order neither.
    if (instrument.kind === 'gauge' && Math.abs(value - wanted) > instrument.setting.step) {
      if (isFirst) this.ask(instrument, { command: { kind: 'impossible', why: 'off-the-dial' } });
      return;
    }
    if (value === held.value && !isFirst) return;
    held.value = value;
    this.ask(instrument, { command: instrument.setting.command(value) });
  }

  private clickScreen(screen: Screen, [xMm, yMm]: PlateMm, view: View): void {
    const { atMm, sizeMm } = screen;
    const onScreenMm: PlateMm = [xMm - atMm[0] + sizeMm[0] / 2, yMm - atMm[1] + sizeMm[1] / 2];
    const command = painterOf(screen, view).click?.(onScreenMm, sizeMm, view);
    if (command) this.ask(screen, { command });
  }

  private ask(instrument: Instrument, intent: Intent): void {
    this.inputs$.next({ instrument, intent });
  }
}
