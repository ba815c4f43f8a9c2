import { trueBearingDeg } from '../../core/geometry';
import { DEPTH } from '../../core/tuning/boat';
import type { Command } from '../../stations/commands';
import { objectionTo } from '../../stations/obey';
import type { Captain } from './captain';
import { commandsFor } from './conning';
import { createTargeting, heldTarget, shoot, workPlot, workSonar } from './targeting';
import { nowS, reportedConvoy } from './situation';

const PING_EVERY_S = 20;
const LONGEST_RUN_M = 3000;
const BETWEEN_SALVOS_S = 60;
/** He charges from the first level to the second, wherever he happens to be. */
const LOW_PERCENT = 15;
const ENOUGH_PERCENT = 60;

/** Fast, shallow and pinging, with the scope up. He never evades. */
export function createReckless(): Captain {
  const targeting = createTargeting();
  return (view) => {
    const { boat } = view;
    const commands: Command[] = workSonar(view, targeting);
    workPlot(view, targeting, PING_EVERY_S);
    const isPingDue = Math.round(nowS(view)) % PING_EVERY_S === 0;
    if (isPingDue && objectionTo(view, { kind: 'ping' }) === null) commands.push({ kind: 'ping' });
    if (nowS(view) - targeting.firedAtS > BETWEEN_SALVOS_S) {
      commands.push(...shoot(view, targeting, LONGEST_RUN_M));
    }

    const convoy = reportedConvoy(view);
    const reportedDeg = convoy === null ? boat.headingDeg : trueBearingDeg(boat, convoy);
    const levelPercent = Math.min(boat.batteryPercent, boat.oxygenPercent);
    const snorkel = levelPercent < (boat.masts.snorkel.raised ? ENOUGH_PERCENT : LOW_PERCENT);
    // His own screws deafen him at speed, so he eases off once he is near enough to hear her.
    const target = heldTarget(view);
    return commands.concat(
      commandsFor(view, {
        courseDeg: target?.bearingDeg ?? reportedDeg,
        telegraph: snorkel || target !== undefined ? 'half' : 'full',
        depthM: DEPTH.periscopeM,
        scope: true,
        snorkel,
      }),
    );
  };
}
