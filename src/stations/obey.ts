import type { BoatStatus } from '../core/boat';
import type { Order } from '../core/orders';
import { refusalOf } from '../core/refusals';
import { DIFFICULTIES } from '../core/tuning/difficulty';
import { WATCH } from '../core/tuning/stations';
import { secondsToTicks } from '../core/units';
import { BALLAST_DUTIES } from './ballast/duties';
import type { Command, DirectCommand } from './commands';
import { CONN_DUTIES } from './conn/duties';
import { say } from './crew/calls';
import { REFUSALS } from './crew/refusals';
import { DAMAGE_DUTIES } from './damage-control/duties';
import type { Duties, Duty } from './duty';
import { sinceS } from './elapsed';
import { TDC_DUTIES } from './fire-control/tdcDuties';
import { WEAPON_DUTIES } from './fire-control/weaponDuties';
import { HELM_DUTIES } from './helm/duties';
import { PERISCOPE_DUTIES } from './periscope/duties';
import { SPLIT_DUTIES } from './periscope/splitImage';
import { CONTACT_DUTIES } from './plot/contactDuties';
import { PLOT_DUTIES } from './plot/plot';
import { leaveRoute, steerRoute } from './plot/route';
import { TOOL_DUTIES } from './plot/tools';
import { RADIO_DUTIES } from './radio/duties';
import { ANALYSER_DUTIES } from './sonar/analyserDuties';
import { SONAR_DUTIES } from './sonar/duties';
import type { Stations, View } from './state';

const DUTIES: Duties<DirectCommand> = {
  ...SONAR_DUTIES,
  ...ANALYSER_DUTIES,
  ...TDC_DUTIES,
  ...WEAPON_DUTIES,
  ...HELM_DUTIES,
  ...BALLAST_DUTIES,
  ...RADIO_DUTIES,
  ...DAMAGE_DUTIES,
  ...PLOT_DUTIES,
  ...CONTACT_DUTIES,
  ...TOOL_DUTIES,
  ...PERISCOPE_DUTIES,
  ...SPLIT_DUTIES,
  ...CONN_DUTIES,
};

const dutyFor = (command: DirectCommand): Duty<DirectCommand> => DUTIES[command.kind];

/** The true reason why a command cannot be carried out now, or null if it can. */
export function objectionTo(view: View, command: DirectCommand): string | null {
  const duty = dutyFor(command);
  const objection = duty.objection?.(view, command);
  if (objection) return objection;
  for (const order of duty.orders?.(view, command) ?? []) {
    const refusal = refusalOf(order, view.boat);
    if (refusal) return REFUSALS[refusal].text;
  }
  return null;
}

/** Shows an order as given before the boat confirms it, so that two in one tick add up. */
function anticipate(boat: BoatStatus, order: Order): void {
  if (order.kind === 'telegraph') boat.telegraph = order.setting;
  if (order.kind === 'depth') boat.orderedDepthM = order.depthM;
  if (order.kind === 'course') boat.orderedCourseDeg = order.courseDeg;
  if (order.kind === 'mast') boat.masts[order.mast].raised = order.raised;
  if (order.kind === 'silent-running') boat.silentRunning = order.on;
  if (order.kind === 'choose-fish') boat.tubes[order.tube].chosen = order.type;
  if (order.kind === 'rudder') {
    boat.orderedRudderDeg = order.angleDeg;
    boat.orderedCourseDeg = null;
  }
  if (order.kind === 'steer-fish') {
    const wire = boat.wires.find(({ fish }) => fish === order.fish);
    if (wire) wire.aim = order.aim;
  }
}

function carryOut(stations: Stations, command: DirectCommand, isSpoken: boolean): Order[] {
  const duty = dutyFor(command);
  const objection = objectionTo(stations, command);
  if (objection) {
    say(stations, duty.man, 'refusal', objection);
    return [];
  }
  const orders = duty.orders?.(stations, command) ?? [];
  for (const order of orders) {
    anticipate(stations.boat, order);
    leaveRoute(stations, order);
  }
  duty.act?.(stations, command);
  const warning = duty.warning?.(stations);
  // A held key gives the same order many times over.
  const last = stations.crew.calls.at(-1);
  if (last && last.text === warning && sinceS(stations, last.tick) < WATCH.repeatS) return orders;
  if (warning) say(stations, duty.man, 'refusal', warning);
  else if (isSpoken) say(stations, duty.man, 'answer', duty.reply(stations, command));
  return orders;
}

/** Takes one tick's commands, with the spoken ones now due, and gives the orders for the boat. */
export function obey(stations: Stations, commands: readonly Command[]): Order[] {
  const { crew, tick } = stations;
  const orders: Order[] = [];
  while (crew.spoken.length > 0 && crew.spoken[0].dueTick <= tick) {
    const [{ command }] = crew.spoken.splice(0, 1);
    orders.push(...carryOut(stations, command, true));
  }
  for (const command of commands) {
    if (command.kind === 'call') {
      const dueTick = tick + secondsToTicks(DIFFICULTIES[stations.difficulty].crewDelayS);
      crew.spoken.push({ dueTick, command: command.command });
    } else if (command.kind !== 'note') {
      orders.push(...carryOut(stations, command, false));
    }
  }
  const nextLeg = steerRoute(stations);
  if (nextLeg) orders.push(nextLeg);
  const { sonar } = stations;
  if (sonar.dialBearingDeg !== sonar.hydrophoneBearingDeg) {
    sonar.hydrophoneBearingDeg = sonar.dialBearingDeg;
    orders.push({ kind: 'train-hydrophone', bearingDeg: sonar.dialBearingDeg });
  }
  return orders;
}
