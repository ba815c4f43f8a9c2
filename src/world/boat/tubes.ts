import {
  holdsFish,
  otherType,
  TORPEDO_TYPES,
  torpedoesLeft,
  TUBES,
  type BoatStatus,
  type TorpedoType,
  type TubeStatus,
} from '../../core/boat';
import { DIFFICULTIES, type Difficulty } from '../../core/tuning/difficulty';
import { DRAIN_TUBE_S, PROBES_CARRIED } from '../../core/tuning/weapons';
import { countDownS } from '../clock';
import type { WorldEvent } from '../events';
import type { PlacedBoat } from '../scenario';
import type { World } from '../state';

type Outfit = Pick<PlacedBoat, 'reloads' | 'homing'>;

/** Every torpedo of a full boat, those in the tubes too. */
function fullOutfit({ reloads, homing }: Outfit, rules: Difficulty): BoatStatus['racks'] {
  const total = TUBES.length + reloads;
  const homingFish = Math.min(total, homing ?? Math.ceil(total * rules.homingShare));
  return { straight: total - homingFish, homing: homingFish };
}

/** The chosen type, or failing that the other. Null if the racks are empty. */
function takeFromRacks(racks: BoatStatus['racks'], chosen: TorpedoType): TorpedoType | null {
  const type = racks[chosen] > 0 ? chosen : otherType(chosen);
  if (racks[type] === 0) return null;
  racks[type]--;
  return type;
}

export function firstLoad(
  placed: PlacedBoat,
  rules: Difficulty,
): Pick<BoatStatus, 'tubes' | 'racks'> {
  const racks = fullOutfit(placed, rules);
  const load = (chosen: TorpedoType): TubeStatus => {
    const type = takeFromRacks(racks, chosen) ?? chosen;
    return { loaded: true, reloadLeftS: 0, type, chosen, drainLeftS: DRAIN_TUBE_S };
  };
  const [first, second] = placed.tubes ?? rules.tubes;
  return { tubes: [load(first), load(second)], racks };
}

export function lacksStores({ boat, aboard, difficulty }: World): boolean {
  const full = fullOutfit(aboard.fullStores, DIFFICULTIES[difficulty]);
  return (
    boat.noisemakers < aboard.fullStores.noisemakers ||
    TORPEDO_TYPES.some((type) => torpedoesLeft(boat, type) < full[type])
  );
}

export function restock({ boat, aboard, difficulty }: World): void {
  const full = fullOutfit(aboard.fullStores, DIFFICULTIES[difficulty]);
  for (const type of TORPEDO_TYPES)
    boat.racks[type] += Math.max(0, full[type] - torpedoesLeft(boat, type));
  boat.noisemakers = aboard.fullStores.noisemakers;
  boat.probes = PROBES_CARRIED;
}

/** Puts a fish that is not the chosen one back in the racks, once its tube has drained. */
function drawWrongFish(boat: BoatStatus, tube: TubeStatus): void {
  const isWrong = holdsFish(tube) && tube.type !== tube.chosen && boat.racks[tube.chosen] > 0;
  if (!isWrong) tube.drainLeftS = DRAIN_TUBE_S;
  else if (!boat.silentRunning) tube.drainLeftS = countDownS(tube.drainLeftS);
  if (tube.drainLeftS > 0) return;
  boat.racks[tube.type]++;
  Object.assign(tube, { loaded: false, reloadLeftS: 0, drainLeftS: DRAIN_TUBE_S });
}

export function workTubes(world: World, events: WorldEvent[]): void {
  const { boat } = world;
  for (const index of TUBES) {
    const tube = boat.tubes[index];
    drawWrongFish(boat, tube);
    if (tube.loaded) continue;
    if (tube.reloadLeftS === 0) {
      const type = takeFromRacks(boat.racks, tube.chosen);
      if (type === null) continue;
      tube.type = type;
      tube.reloadLeftS = DIFFICULTIES[world.difficulty].reloadS * world.fit.reloadShare;
    } else if (!boat.silentRunning) {
      tube.reloadLeftS = countDownS(tube.reloadLeftS);
      tube.loaded = tube.reloadLeftS === 0;
      if (tube.loaded) events.push({ kind: 'aboard', notice: { what: 'tube-ready', tube: index } });
    }
  }
}
