import { TUBES } from '../../core/boat';
import { horizontalRangeM, trueBearingDeg } from '../../core/geometry';
import { solveIntercept } from '../../core/intercept';
import { DEPTH } from '../../core/tuning/boat';
import { TDC_DEFAULTS } from '../../core/tuning/stations';
import { TORPEDOES } from '../../core/tuning/weapons';
import type { Command } from '../../stations/commands';
import { objectionTo } from '../../stations/obey';
import { reportedConvoy } from '../../stations/plot/reported';
import type { View } from '../../stations/state';
import type { Captain } from './captain';
import { commandsFor, ifPossible } from './conning';
import { hasFishReady, shoot } from './shooting';
import { nowS } from './situation';
import {
  createTargeting,
  heldTarget,
  plottedTarget,
  workPlot,
  workSonar,
  type Targeting,
} from './targeting';

const PING_EVERY_S = 20;
const HEARS_M = 3000;
const LONGEST_RUN_M = 3000;
const BETWEEN_SALVOS_S = 60;
/** He charges from the first level to the second, wherever he happens to be. */
const LOW_PERCENT = 15;
const ENOUGH_PERCENT = 60;

function blazeAway(view: View, targeting: Targeting): Command[] {
  const target = plottedTarget(view, targeting);
  const intercept = target && solveIntercept(view.boat, target, TORPEDOES.homing.speedMps);
  if (!target || !intercept || intercept.runM > LONGEST_RUN_M || !hasFishReady(view)) return [];
  if (nowS(view) - targeting.firedAtS <= BETWEEN_SALVOS_S) return [];
  targeting.firedAtS = nowS(view);
  return shoot(view, target, intercept, TUBES, TDC_DEFAULTS.runDepthM);
}

/** Fast, shallow and pinging, with the scope up. He never evades. */
export function createReckless(): Captain {
  const targeting = createTargeting();
  return (view) => {
    const { boat } = view;
    const commands: Command[] = workSonar(view, targeting);
    workPlot(view, targeting, PING_EVERY_S);
    const isPingDue = Math.round(nowS(view)) % PING_EVERY_S === 0;
    if (isPingDue && objectionTo(view, { kind: 'ping' }) === null) commands.push({ kind: 'ping' });
    commands.push(...blazeAway(view, targeting), ...ifPossible(view, { kind: 'take-stores' }));
    const convoy = reportedConvoy(view);
    const reportedDeg = convoy === null ? boat.headingDeg : trueBearingDeg(boat, convoy);
    const levelPercent = Math.min(boat.batteryPercent, boat.oxygenPercent);
    const snorkel = levelPercent < (boat.masts.snorkel.raised ? ENOUGH_PERCENT : LOW_PERCENT);
    // His own screws deafen him at speed, so he eases off once he is near enough to hear her.
    const target = heldTarget(view);
    const isNear = convoy !== null && horizontalRangeM(boat, convoy) < convoy.radiusM + HEARS_M;
    return commands.concat(
      commandsFor(view, {
        courseDeg: target?.bearingDeg ?? reportedDeg,
        telegraph: snorkel || target !== undefined || isNear ? 'half' : 'full',
        depthM: DEPTH.periscopeM,
        scope: true,
        snorkel,
      }),
    );
  };
}
