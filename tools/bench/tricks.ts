import { wrapDeg } from '../../src/core/angles';
import { pointAt } from '../../src/core/geometry';
import type { Order } from '../../src/core/orders';
import { createStream, drawUniform } from '../../src/core/random';
import { HUNTER } from '../../src/core/tuning/enemies';
import { secondsToTicks, TICKS_PER_SECOND } from '../../src/core/units';
import { createWorld, SCENARIOS, stepWorld, type World, type WorldEvent } from '../../src/world';

const HUNT_S = 900;
/** Enough to last the whole hunt. */
const PATTERNS = 8;

/** One trick, as the orders that answer the last tick's events. Each is tried alone. */
type Trick = (world: World, events: readonly WorldEvent[]) => Order[];
export type Pace = 'slow' | 'half';

/** Calls back with the seconds since the last event of a kind, on each whole second after it. */
function after(
  kind: WorldEvent['kind'],
  answer: (sinceS: number, world: World, byId: number) => Order[],
): Trick {
  let last: { tick: number; byId: number } | null = null;
  return (world, events) => {
    const event = events.find((each) => each.kind === kind);
    if (event && 'byId' in event) last = { tick: world.tick, byId: event.byId };
    const sinceS = last ? (world.tick - last.tick) / TICKS_PER_SECOND : NaN;
    return last && Number.isInteger(sinceS) ? answer(sinceS, world, last.byId) : [];
  };
}

const speed = (setting: Pace | 'flank'): Order => ({ kind: 'telegraph', setting });

export const TRICKS = {
  none: (): Trick => () => [],
  layer: (): Trick => (world) =>
    world.tick === 0 ? [{ kind: 'depth', depthM: world.ocean.layerDepthM + 60 }] : [],
  /** Away down the wake of the ship that has just passed over. */
  baffles: (): Trick =>
    after('pattern-dropped', (sinceS, { ships }, byId) => {
      const headingDeg = ships.find(({ id }) => id === byId)?.headingDeg ?? 0;
      return sinceS === 0 ? [{ kind: 'course', courseDeg: wrapDeg(headingDeg + 180) }] : [];
    }),
  noisemakers: (): Trick =>
    after('attack-run', (sinceS) => (sinceS === 0 ? [{ kind: 'noisemaker' }] : [])),
  /** Weather, and no orders. */
  rain: (): Trick => () => [],
  sprint: (pace: Pace): Trick =>
    after('depth-charge', (sinceS) => {
      if (sinceS === 0) return [speed('flank'), { kind: 'rudder', angleDeg: 30 }];
      return sinceS === HUNTER.deafenedS ? [speed(pace), { kind: 'rudder', angleDeg: 0 }] : [];
    }),
} as const;

export type TrickId = keyof typeof TRICKS;

/** A boat in the duct, at 40 m, pings near two escorts on Commander, and makes off. Is she afloat after the hunt? */
export function survives(id: TrickId, seed: number, pace: Pace): boolean {
  const stream = createStream(seed, 'tricks');
  const bearingDeg = drawUniform(stream, 0, 360);
  const screen = pointAt({ eastM: 0, northM: 0 }, bearingDeg, drawUniform(stream, 3000, 8000));
  const { endless } = SCENARIOS;
  const world = createWorld({
    seed,
    difficulty: 'commander',
    scenario: {
      ...endless,
      varied: false,
      fronts: false,
      weather: { ...endless.weather, rain: id === 'rain' ? 1 : 0 },
      boat: {
        ...endless.boat,
        depthM: 40,
        telegraph: pace,
        headingDeg: wrapDeg(bearingDeg + 120),
      },
      waves: { ...endless.waves, count: 0 },
      ships: [-600, 600].map((asideM) => ({
        shipClass: 'escort',
        ...pointAt(screen, bearingDeg + 90, asideM),
        headingDeg: wrapDeg(bearingDeg + 90),
      })),
    },
  });
  // These are tricks against depth charges, and none of them answers a torpedo.
  for (const { mind } of world.ships) {
    if (mind.role === 'hunter') Object.assign(mind, { torpedoes: 0, patterns: PATTERNS });
  }
  const trick = TRICKS[id](pace);
  let events: readonly WorldEvent[] = [];
  while (world.tick < secondsToTicks(HUNT_S) && world.outcome === null) {
    const datum: Order[] = world.tick === 0 ? [{ kind: 'ping' }] : [];
    ({ events } = stepWorld(world, [...datum, ...trick(world, events)]));
  }
  return world.outcome?.result !== 'lost';
}
