import { trueBearingDeg } from '../../core/geometry';
import { drawUniform } from '../../core/random';
import { MERCHANT, ZIG_ZAGS } from '../../core/tuning/enemies';
import type { WorldEvent } from '../events';
import { isAlarmed } from '../ships/convoy';
import type { MerchantMind, MerchantState, Ship } from '../ships/ship';
import { passageCourseDeg } from '../ships/passage';
import { keepStation, order, topSpeedMps, zigOffsetDeg } from '../ships/steering';
import type { Briefing } from './briefing';

function nextState(mind: MerchantMind, briefing: Briefing): MerchantState {
  if (briefing.explosion?.scatters) return 'scattering';
  switch (mind.state) {
    case 'cruising':
    case 'alarmed':
      return isAlarmed(briefing.radio, briefing.timeS) ? 'alarmed' : 'cruising';
    case 'scattering':
      return briefing.timeS < mind.scatterUntilS ? 'scattering' : 'alone';
    case 'alone':
      return 'alone';
  }
}

function scatter(ship: Ship, mind: MerchantMind, { explosion, timeS }: Briefing): void {
  if (!explosion?.scatters) return;
  const { scatterFanDeg, scatterLeastS, scatterMostS } = MERCHANT;
  const fanDeg = drawUniform(ship.stream, -scatterFanDeg, scatterFanDeg);
  mind.fleeCourseDeg = trueBearingDeg(explosion.at, ship) + fanDeg;
  mind.scatterUntilS = timeS + drawUniform(ship.stream, scatterLeastS, scatterMostS);
  ship.station = null;
}

function sail(ship: Ship, mind: MerchantMind, { convoy, radio, timeS }: Briefing): void {
  if (mind.state === 'scattering') return order(ship, mind.fleeCourseDeg, topSpeedMps(ship));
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
  const to = nextState(mind, briefing);
  if (to !== mind.state)
    events.push({ kind: 'merchant-state', shipId: ship.id, from: mind.state, to });
  mind.state = to;
  scatter(ship, mind, briefing);
  sail(ship, mind, briefing);
}
