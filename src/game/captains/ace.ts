import { isUnarmed } from '../../core/boat';
import { DEPTH } from '../../core/tuning/boat';
import type { Command } from '../../stations/commands';
import { isPingedSteadily } from '../../stations/conn/danger';
import { reportedConvoy } from '../../stations/plot/reported';
import { canCopyFlag } from '../../stations/radio/duties';
import type { View } from '../../stations/state';
import { createAceState, type AceState } from './aceState';
import { approachOf, canReach, OPENING_DEG, targetOf } from './approach';
import { attack, chooseFish } from './attack';
import { reservePercent, wantsSnorkel } from './breathing';
import type { Captain } from './captain';
import { commandsFor, ifPossible, type BoatSettings } from './conning';
import { dodge } from './evasion';
import { DEEP_AFTER_HUNT_S, isLyingLow, lieLow } from './hiding';
import { isEscortNear, keepNotes, sightedTarget, takeLook, wantsLook } from './looks';
import { workPages } from './operator';
import { loudest, NEAR_DB, nowS } from './situation';
import { workPlot, workSonar } from './targeting';

const SOLVE_EVERY_S = 20;
/** He gives a convoy up after this long with no ship that he could reach. */
const GIVES_UP_S = 120;
/** With less in hand than this he does not begin an attack, but draws off to charge. */
const FIT_PERCENT = 35;
const READY_PERCENT = 55;
/** With less air than this he no longer even dodges. */
const GASPING_PERCENT = 4;

function stalk(view: View, ace: AceState): BoatSettings {
  const look = { depthM: DEPTH.periscopeM, scope: wantsLook(view, ace) };
  const threat = loudest(view);
  if (threat && threat.excessDb > NEAR_DB && reservePercent(view) < FIT_PERCENT)
    return { courseDeg: threat.bearingDeg + OPENING_DEG, telegraph: 'slow', ...look };
  const { courseDeg, telegraph } = approachOf(view, ace);
  // At HALF his scope would throw a feather.
  return { courseDeg, telegraph: isEscortNear(view, ace) ? 'slow' : telegraph, ...look };
}

function dealWithFlag(view: View, ace: AceState): Command[] {
  const [target, reported] = [targetOf(view, ace), reportedConvoy(view)];
  const isHopeful =
    reported === null || [target, reported].some((each) => each && canReach(view, each));
  if (isHopeful) ace.hopefulAtS = nowS(view);
  const isHopeless = nowS(view) - ace.hopefulAtS > GIVES_UP_S;
  const hasLooked = nowS(view) - ace.lookedAtS < GIVES_UP_S && canCopyFlag(view);
  const isDone = (isHopeless && hasLooked) || (isUnarmed(view.boat) && reported !== null);
  // The next convoy sails as soon as this one is given up, so he charges first.
  const isReady = !ace.snorkelling && reservePercent(view) > READY_PERCENT;
  return ifPossible(view, { kind: isDone && isReady ? 'break-off' : 'take-stores' });
}

function handleBoat(view: View, ace: AceState): Command[] {
  const timeS = nowS(view);
  const dodging = dodge(view, ace.evasion);
  if (isPingedSteadily(view) || dodging !== null) {
    ace.deepUntilS = Math.max(ace.deepUntilS, timeS + DEEP_AFTER_HUNT_S);
  }
  if (dodging !== null && view.boat.oxygenPercent > GASPING_PERCENT) return dodging;
  if (view.boat.batteryPercent === 0 && view.boat.depthM > DEPTH.periscopeM) {
    return view.boat.blowing ? [] : [{ kind: 'blow' }];
  }

  const lyingLow = isLyingLow(view, ace);
  if (wantsSnorkel(view, ace, lyingLow))
    return commandsFor(view, { ...stalk(view, ace), snorkel: true });
  return commandsFor(view, lyingLow ? lieLow(view, ace) : stalk(view, ace));
}

/**
 * Cuts the convoy off, solves by eye and ear, and fires straight-runners from close on a ship's beam.
 * Then he goes under the layer, and comes back for the cripples.
 */
export function createAce(): Captain {
  const ace = createAceState();
  return (view) => {
    const { targeting } = ace;
    keepNotes(view, ace);
    const listening = workSonar(view, targeting);
    if (!sightedTarget(view, ace)) workPlot(view, targeting, SOLVE_EVERY_S);
    else targeting.solution = null;
    return [
      ...(view.sonar.locked === view.fireControl.target ? workPages(view) : []),
      ...listening,
      ...takeLook(view, ace),
      ...attack(view, ace),
      ...chooseFish(view, ace, isLyingLow(view, ace)),
      ...dealWithFlag(view, ace),
      ...handleBoat(view, ace),
    ];
  };
}
