import { trueBearingDeg } from '../../core/geometry';
import { drawUniform } from '../../core/random';
import { MERCHANT, ZIG_ZAGS } from '../../core/tuning/enemies';
import { CRIPPLE } from '../../core/tuning/shipDamage';
import type { WorldEvent } from '../events';
import { isAlarmed } from '../ships/convoy';
import { passageCourseDeg } from '../ships/passage';
import type { MerchantMind, MerchantState, Ship } from '../ships/ship';
import { keepStation, order, topSpeedMps, zigOffsetDeg } from '../ships/steering';
import type { Briefing } from './briefing';

/** A ship that sails alone runs at the first hit near her, but a convoy takes several. */
function panics(ship: Ship, { explosion, convoy }: Briefing): boolean {
  if (!explosion?.scatters) return false;
  return convoy === null || ship.station === null || convoy.shipsHit >= MERCHANT.hitsToScatter;
}

function nextState(ship: Ship, mind: MerchantMind, briefing: Briefing): MerchantState {
  if (ship.damage !== null) return 'crippled';
  if (panics(ship, briefing)) return 'scattering';
  switch (mind.state) {
    case 'cruising':
    case 'alarmed':
      return isAlarmed(briefing.radio, briefing.timeS) ? 'alarmed' : 'cruising';
    case 'scattering':
      return briefing.timeS < mind.scatterUntilS ? 'scattering' : 'alone';
    case 'alone':
    case 'crippled':
      return mind.state;
  }
}

function scatter(ship: Ship, mind: MerchantMind, briefing: Briefing): void {
  const { explosion, timeS } = briefing;
  if (!explosion || !panics(ship, briefing)) return;
  const { scatterFanDeg, scatterLeastS, scatterMostS } = MERCHANT;
  const fanDeg = drawUniform(ship.stream, -scatterFanDeg, scatterFanDeg);
  mind.fleeCourseDeg = trueBearingDeg(explosion.at, ship) + fanDeg;
  mind.scatterUntilS = timeS + drawUniform(ship.stream, scatterLeastS, scatterMostS);
  ship.station = null;
}

function sail(ship: Ship, mind: MerchantMind, { convoy, radio, timeS }: Briefing): void {
  if (mind.state === 'scattering') return order(ship, mind.fleeCourseDeg, topSpeedMps(ship));
  // She drops astern, too hurt to zig-zag.
  if (mind.state === 'crippled')
    return order(ship, passageCourseDeg(ship), CRIPPLE.fastestShare * ship.cruiseMps);
  if (convoy !== null && ship.station !== null) return keepStation(ship, convoy, ship.station);
  const pattern = mind.state === 'cruising' ? null : ZIG_ZAGS.alarmed;
  const speedMps = isAlarmed(radio, timeS) ? topSpeedMps(ship) : ship.cruiseMps;
  order(ship, passageCourseDeg(ship) + zigOffsetDeg(ship, pattern, timeS), speedMps);
}

export function commandMerchant(
  ship: Ship,
  mind: MerchantMind,
  briefing: Briefing,
  events: WorldEvent[],
): void {
  const to = nextState(ship, mind, briefing);
  if (to !== mind.state)
    events.push({ kind: 'merchant-state', shipId: ship.id, from: mind.state, to });
  mind.state = to;
  scatter(ship, mind, briefing);
  sail(ship, mind, briefing);
}
