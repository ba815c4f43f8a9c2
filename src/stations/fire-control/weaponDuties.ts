import { separationDeg } from '../../core/angles';
import type { WireStatus } from '../../core/boat';
import { horizontalRangeM, pointAt, trueBearingDeg, type Point } from '../../core/geometry';
import { solveIntercept } from '../../core/intercept';
import type { Order } from '../../core/orders';
import { WIRE } from '../../core/tuning/stations';
import { TORPEDOES } from '../../core/tuning/weapons';
import type { WeaponCommand } from '../commands';
import { IMPOSSIBILITIES } from '../conn/duties';
import { REFUSALS } from '../crew/refusals';
import type { Duties } from '../duty';
import type { View } from '../state';
import { fireOrder, leadingSolution, leadingTube, salvoOf, solutionFor } from './salvo';
import type { FiringSolution, Flaw } from './tdc';

const FLAWS: Readonly<Record<Flaw, string>> = {
  'no-target': IMPOSSIBILITIES['no-target'],
  'too-fast': "A fish can't catch her, sir.",
  'out-of-reach': "She's beyond a torpedo's run, sir.",
  'too-close': "She's inside the arming distance, sir.",
};

function flawText({ flaw }: FiringSolution): string | null {
  return flaw && FLAWS[flaw];
}

/** With no tube ready, it asks for the one that is nearest to it, so that its reason is given. */
function salvo(view: View): Order[] {
  const orders = salvoOf(view).map(({ tube, offsetDeg }) => fireOrder(view, tube, offsetDeg));
  return orders.length > 0 ? orders : [fireOrder(view, leadingTube(view), 0)];
}

type Choice = Extract<WeaponCommand, { kind: 'choose-fish' }>;

function choose({ boat }: View, { tubes, type }: Choice): Order[] {
  const areStraight = tubes.every((tube) => boat.tubes[tube].chosen === 'straight');
  const toggled = areStraight ? 'homing' : 'straight';
  const chosen = type === 'toggle' ? toggled : type;
  return tubes.map((tube) => ({ kind: 'choose-fish', tube, type: chosen }));
}

function choiceText({ boat }: View, { tubes }: Choice): string {
  const which = tubes.length > 1 ? 'Both tubes' : `Tube ${tubes[0] + 1}`;
  return `${which}: ${TORPEDOES[boat.tubes[tubes[0]].chosen].name}, aye.`;
}

/** The chosen fish while its wire holds, and otherwise the first that is still on one. */
export function selectedWire({ boat, fireControl }: View): WireStatus | undefined {
  return boat.wires.find((wire) => wire.fish === fireControl.selectedFish) ?? boat.wires[0];
}

/** Where the selected fish would now meet the TDC's target. */
export function wireIntercept(view: View): Point {
  const { target } = view.fireControl.tdc;
  const intercept = solveIntercept(
    selectedWire(view) ?? view.boat,
    target,
    TORPEDOES.homing.speedMps,
  );
  return intercept?.meeting ?? { eastM: target.eastM, northM: target.northM };
}

const wireObjection = (view: View): string | null =>
  selectedWire(view) ? null : REFUSALS['no-wire'].text;

const wireOrders = (view: View, order: (wire: WireStatus) => Order): Order[] => {
  const wire = selectedWire(view);
  return wire ? [order(wire)] : [];
};

function nudged(wire: WireStatus, by: 1 | -1): Order {
  const toAimM = horizontalRangeM(wire, wire.aim);
  const toAimDeg = trueBearingDeg(wire, wire.aim);
  // Past its aim point a fish runs straight on, so the nudge is then from its heading.
  const isAhead = separationDeg(toAimDeg, wire.headingDeg) < 90;
  const courseDeg = (isAhead ? toAimDeg : wire.headingDeg) + by * WIRE.nudgeDeg;
  const aim = pointAt(wire, courseDeg, Math.max(toAimM, WIRE.nudgeReachM));
  return { kind: 'steer-fish', fish: wire.fish, aim };
}

const fishText = (view: View): string => `Fish ${selectedWire(view)?.fish}`;

export const WEAPON_DUTIES: Duties<WeaponCommand> = {
  salvo: {
    man: 'fire-control',
    objection: (view) => flawText(leadingSolution(view)),
    orders: salvo,
    reply: () => 'Salvo, aye. Shoot!',
  },
  'fire-tube': {
    man: 'fire-control',
    objection: (view, { tube }) => flawText(solutionFor(view, tube)),
    orders: (view, { tube }) => [fireOrder(view, tube, 0)],
    reply: (_view, { tube }) => `Tube ${tube + 1}, aye. Shoot!`,
  },
  'choose-fish': { man: 'fire-control', orders: choose, reply: choiceText },
  'next-fish': {
    man: 'fire-control',
    objection: wireObjection,
    act(stations) {
      const { wires } = stations.boat;
      const place = wires.findIndex((wire) => wire === selectedWire(stations));
      stations.fireControl.selectedFish = wires[(place + 1) % wires.length].fish;
    },
    reply: (view) => `${fishText(view)} selected.`,
  },
  'select-fish': {
    man: 'fire-control',
    objection: wireObjection,
    act({ fireControl }, { fish }) {
      fireControl.selectedFish = fish;
    },
    reply: (view) => `${fishText(view)} selected.`,
  },
  'nudge-fish': {
    man: 'fire-control',
    objection: wireObjection,
    orders: (view, { by }) => wireOrders(view, (wire) => nudged(wire, by)),
    reply: (view, { by }) => `${fishText(view)} coming ${by > 0 ? 'right' : 'left'}.`,
  },
  'aim-fish': {
    man: 'fire-control',
    objection: wireObjection,
    orders: (view, { aim }) => wireOrders(view, ({ fish }) => ({ kind: 'steer-fish', fish, aim })),
    reply: (view) => `${fishText(view)} steering for the new point.`,
  },
  'cut-wire': {
    man: 'fire-control',
    objection: wireObjection,
    orders: (view) => wireOrders(view, ({ fish }) => ({ kind: 'cut-wire', fish })),
    reply: () => 'Cut the wire, aye.',
  },
  noisemaker: {
    man: 'fire-control',
    orders: () => [{ kind: 'noisemaker' }],
    reply: () => 'Noisemaker, aye.',
  },
};
