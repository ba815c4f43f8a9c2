// Version 1 had one kind of torpedo, which sank any ship at once, and a Flag that never waited.

const NEVER_S = -1e6;
const NINE_KNOTS_MPS = 4.63;
const TICKS_PER_SECOND = 10;

interface BoatOf1 {
  tubes: object[];
  reloads?: number;
}

interface ShipOf1 {
  sunkAtS: number | null;
  name: string;
  shipClass: string;
  tonnageGrt: number;
  mind: { role: string };
}

interface StateOf1 {
  world: {
    tick: number;
    boat: BoatOf1;
    ocean: { weather: object };
    ships: ShipOf1[];
    torpedoes: object[];
    bangs: { what: string }[];
    convoy: object | null;
    radio: object;
  };
  stations: {
    boat: BoatOf1;
    weather: object;
    sonar: object;
    periscope: { optics: { ships: { burning?: boolean }[] } | null };
    plot: { marks: { kind: string; tick: number }[] };
    score: { sinkings: { name: string }[] };
  };
}

/** Every fish aboard, and in the water, is a homing one. */
export function giveTorpedoesTheirTypes(state: StateOf1): object {
  for (const boat of [state.world.boat, state.stations.boat]) {
    for (const tube of boat.tubes)
      Object.assign(tube, { type: 'homing', chosen: 'homing', drainLeftS: 4 });
    Object.assign(boat, { racks: { straight: 0, homing: boat.reloads }, pumping: false });
    delete boat.reloads;
  }
  for (const torpedo of state.world.torpedoes) Object.assign(torpedo, { type: 'homing' });
  return state;
}

/** The sky was always September's, with a full moon. */
export function giveWeatherItsSeason(state: StateOf1): object {
  for (const weather of [state.world.ocean.weather, state.stations.weather])
    Object.assign(weather, { month: 9, moon: 1 });
  return state;
}

function damageOfWreck({ sunkAtS, shipClass }: ShipOf1): object {
  const none = (): number[] => [0, 0, 0, 0, 0];
  const fireAtS = shipClass === 'submarine' ? null : sunkAtS;
  const water = { water: none(), breach: none(), seepage: none() };
  return { ...water, side: 1, engineShare: 0, fireAtS, isBackBroken: false, hitAtS: sunkAtS };
}

export function giveShipsTheirDamage(state: StateOf1): object {
  const { ships, bangs, convoy, radio } = state.world;
  for (const ship of ships) {
    Object.assign(ship, { damage: ship.sunkAtS === null ? null : damageOfWreck(ship) });
    if (ship.mind.role === 'hunter') Object.assign(ship.mind, { towsFromS: null });
  }
  for (const bang of bangs) if (bang.what === 'sinking') bang.what = 'hit';
  if (convoy) Object.assign(convoy, { cruiseMps: NINE_KNOTS_MPS, zigPlan: 'usual', shipsHit: 0 });
  Object.assign(radio, { firstAlarmAtS: NEVER_S, standBy: null });
  // The next tick's look puts this right.
  for (const seen of state.stations.periscope.optics?.ships ?? []) {
    delete seen.burning;
    Object.assign(seen, { stricken: null });
  }
  return state;
}

/** Half way through her plunge, whose length now goes by her tonnage. */
function breaksUpAtS({ sunkAtS, tonnageGrt }: ShipOf1): number {
  return (sunkAtS ?? NEVER_S) + 25 + 50 * Math.min(1, tonnageGrt / 11_000);
}

/** Every sinking so far was confirmed at once, and each report was of that moment. */
export function giveFlagItsRecords(state: StateOf1): object {
  const { world, stations } = state;
  const sinkings = stations.score.sinkings.map((sinking) => {
    const wreck = world.ships.find(({ name }) => name === sinking.name);
    return { ...sinking, brokeUpAtS: wreck ? breaksUpAtS(wreck) : NEVER_S };
  });
  const reportedAtS = world.tick / TICKS_PER_SECOND;
  Object.assign(world, {
    flag: { waiting: [], reportedAtS, tenderUntilS: NEVER_S, sinkings, escaped: [] },
  });
  const known = sinkings.map((sinking) => ({ ...sinking, knownBy: 'flag' }));
  Object.assign(stations.score, { sinkings: known, claims: [], damaged: [] });
  Object.assign(stations, { tenderUntilS: null });
  Object.assign(stations.sonar, { pingingTick: null, closeTick: null });
  for (const mark of stations.plot.marks.filter(({ kind }) => kind === 'convoy'))
    Object.assign(mark, {
      radiusM: 1500,
      seenAtS: mark.tick / TICKS_PER_SECOND,
      speedMps: NINE_KNOTS_MPS,
    });
  return state;
}
