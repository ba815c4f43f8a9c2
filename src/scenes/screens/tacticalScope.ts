import { holdsFish, type TubeStatus } from '../../core/boat';
import { horizontalRangeM } from '../../core/geometry';
import { SCOPE_RANGES_YD } from '../../core/tuning/stations';
import { TORPEDOES } from '../../core/tuning/weapons';
import { TICK_S, yardsToMetres } from '../../core/units';
import { bearingText, countText, durationText, yardsText } from '../../core/words';
import {
  fireOrder,
  leadingSolution,
  leadingTube,
  salvoOf,
} from '../../stations/fire-control/salvo';
import type { Flaw } from '../../stations/fire-control/tdc';
import { selectedWire } from '../../stations/fire-control/weaponDuties';
import type { SizeMm } from '../../stations/panel';
import { heldContacts } from '../../stations/sonar/contacts';
import type { View } from '../../stations/state';
import { paintFan } from './fanStrip';
import { everyTicks, PHOSPHOR, toward, type Painter, type Pen } from './pen';
import { paintSolution, paintTdcTarget, PlanView } from './planView';

const RADIUS_MM = 164;
/** The plan's centre, which leaves room under it for the fan. */
const CENTRE_Y_MM = 221;
const FIX_FADES_S = 240;
const PING_FADES_S = 20;
/** A click this near a fish selects it, and any other steers the selected one. */
const SELECT_MM = 12;

const FLAWS: Readonly<Record<Flaw, string>> = {
  'no-target': 'NO TARGET: MARK ONE AT SONAR',
  'too-fast': 'TARGET TOO FAST TO CATCH',
  'out-of-reach': 'TARGET OUT OF REACH',
  'too-close': 'INSIDE ARMING DISTANCE',
};

function scopePlan(view: View, [widthMm]: SizeMm): PlanView {
  const rangeM = yardsToMetres(SCOPE_RANGES_YD[view.fireControl.scopeRange]);
  return new PlanView(view.boat, [widthMm / 2, CENTRE_Y_MM], RADIUS_MM / rangeM);
}

function paintGraticule(pen: Pen, { centreMm, mmPerM }: PlanView, view: View): void {
  const { maxRunM } = TORPEDOES[view.boat.tubes[leadingTube(view)].type];
  for (let ring = 1; ring <= 5; ring++) {
    pen.circle(centreMm, (RADIUS_MM * ring) / 5, {
      colour: ring === 5 ? PHOSPHOR.dim : PHOSPHOR.faint,
    });
  }
  if (maxRunM * mmPerM < RADIUS_MM) {
    pen.circle(centreMm, maxRunM * mmPerM, { colour: PHOSPHOR.dim, dashMm: 4 });
  }
  for (let bearingDeg = 0; bearingDeg < 360; bearingDeg += 10) {
    const isMajor = bearingDeg % 30 === 0;
    const innerMm = RADIUS_MM - (isMajor ? 10 : 5);
    pen.line([toward(centreMm, bearingDeg, innerMm), toward(centreMm, bearingDeg, RADIUS_MM)], {
      colour: PHOSPHOR.dim,
    });
    if (!isMajor) continue;
    const labelMm = RADIUS_MM + 11 + 7 * Math.abs(toward([0, 0], bearingDeg, 1)[0]);
    pen.text(bearingText(bearingDeg), toward(centreMm, bearingDeg, labelMm), {
      align: 'center',
      colour: PHOSPHOR.dim,
      sizeMm: 16,
    });
  }
}

function paintBearings(pen: Pen, plan: PlanView, view: View): void {
  const { centreMm } = plan;
  for (const { name, bearingDeg } of heldContacts(view.sonar)) {
    const fromMm = name === view.sonar.locked ? 0 : RADIUS_MM - 22;
    pen.line([toward(centreMm, bearingDeg, fromMm), toward(centreMm, bearingDeg, RADIUS_MM)], {
      colour: PHOSPHOR.normal,
    });
  }
  for (const mark of view.plot.marks) {
    const ageS = (view.tick - mark.tick) * TICK_S;
    if (mark.kind === 'fix' && ageS < FIX_FADES_S) {
      pen.circle(plan.at(mark), 3.5, { fill: `rgba(201, 255, 214, ${1 - ageS / FIX_FADES_S})` });
    }
    if (mark.kind === 'enemy-ping' && ageS < PING_FADES_S) {
      const colour = `rgba(255, 106, 80, ${1 - ageS / PING_FADES_S})`;
      pen.line([plan.at(mark), toward(plan.at(mark), mark.bearingDeg, 2 * RADIUS_MM)], {
        colour,
        dashMm: 7,
        widthMm: 2,
      });
    }
  }
}

function paintWeapons(pen: Pen, plan: PlanView, view: View): void {
  for (const { tube, offsetDeg } of view.boat.wires.length === 0 ? salvoOf(view) : []) {
    const { aim } = fireOrder(view, tube, offsetDeg);
    pen.line([plan.centreMm, plan.at(aim)], { colour: PHOSPHOR.amber, dashMm: 3 });
  }
  for (const wire of view.boat.wires) {
    const colour = wire === selectedWire(view) ? PHOSPHOR.bright : PHOSPHOR.dim;
    const [xMm, yMm] = plan.at(wire);
    pen.line([plan.centreMm, [xMm, yMm]], { colour: PHOSPHOR.faint });
    pen.line([[xMm, yMm], plan.at(wire.aim)], { colour, dashMm: 3 });
    pen.cross(plan.at(wire.aim), 5, { colour, widthMm: 2 });
    pen.hull([xMm, yMm], wire.headingDeg, 13, { fill: colour });
    pen.text(String(wire.fish), [xMm + 9, yMm + 9], { colour, sizeMm: 17 });
  }
}

const tubeText = (tube: TubeStatus, index: number): string =>
  `${index + 1} ${holdsFish(tube) ? tube.type.toUpperCase() : 'EMPTY'}`;

function statusText(view: View): string {
  const wire = selectedWire(view);
  if (wire) {
    const toAim = yardsText(horizontalRangeM(wire, wire.aim));
    return `FISH ${wire.fish} ${wire.phase.toUpperCase()}  ${toAim} YD TO AIM`;
  }
  const { intercept, flaw } = leadingSolution(view);
  if (flaw || !intercept) return FLAWS[flaw ?? 'too-fast'];
  return `${view.fireControl.target ?? 'TARGET'}  TRACK ${bearingText(intercept.courseDeg)}  RUN ${durationText(intercept.runS)}`;
}

export const TACTICAL_SCOPE_PAINTER: Painter = {
  version: everyTicks(2),

  paint(pen, view) {
    const plan = scopePlan(view, [pen.widthMm, pen.heightMm]);
    pen.heading(
      view.boat.tubes.map(tubeText).join('  '),
      `${countText(SCOPE_RANGES_YD[view.fireControl.scopeRange])} YD`,
    );
    paintGraticule(pen, plan, view);
    const [xMm, yMm] = plan.centreMm;
    pen.within(
      [xMm - RADIUS_MM, yMm - RADIUS_MM],
      [2 * RADIUS_MM, 2 * RADIUS_MM],
      RADIUS_MM,
      () => {
        paintBearings(pen, plan, view);
        paintSolution(pen, plan, view, PHOSPHOR.normal);
        paintTdcTarget(pen, plan, view, PHOSPHOR.amber);
        paintWeapons(pen, plan, view);
      },
    );
    pen.hull(plan.centreMm, view.boat.headingDeg, 20, { fill: PHOSPHOR.bright });
    paintFan(pen, view, CENTRE_Y_MM + RADIUS_MM + 24);
    pen.rule(pen.heightMm - 33);
    pen.text(statusText(view), [pen.widthMm / 2, pen.heightMm - 19], {
      align: 'center',
      colour: PHOSPHOR.bright,
    });
  },

  click(atMm, sizeMm, view) {
    const plan = scopePlan(view, sizeMm);
    const aim = plan.pointAt(atMm);
    if (horizontalRangeM(view.boat, aim) * plan.mmPerM > RADIUS_MM) return null;
    const picked = view.boat.wires.find(
      (wire) =>
        wire !== selectedWire(view) && horizontalRangeM(wire, aim) * plan.mmPerM < SELECT_MM,
    );
    return picked ? { kind: 'select-fish', fish: picked.fish } : { kind: 'aim-fish', aim };
  },
};
