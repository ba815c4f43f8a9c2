import { Subject } from 'rxjs';
import { DIFFICULTY_IDS } from '../../src/core/tuning/difficulty';
import { createPatrolState, PatrolClock, SCENARIOS, startPatrol } from '../../src/game';
import { CAPTAIN_IDS, CAPTAINS } from '../../src/game/captains';
import { sailHeadless } from '../../src/game/headless';
import type { PatrolState } from '../../src/game/patrolState';
import type { Command } from '../../src/stations/commands';
import { obey } from '../../src/stations/obey';
import { receive } from '../../src/stations/receive';
import { stepWorld, type WorldSetup } from '../../src/world';
import { findImpurity, soak } from '../../tools/bench/soak';
import { shipAt } from '../world/harness';

/** A close fight on Iron Captain, so that every kind of state comes into play. */
const BATTLE: WorldSetup = {
  seed: 11,
  difficulty: 'iron',
  scenario: {
    ...SCENARIOS.convoy,
    ships: [
      // Coasters, so that a hit leads on to a sinking.
      ...SCENARIOS.convoy.ships.map((ship) => ({ ...ship, tonnageGrt: 2000 })),
      shipAt('escort', 300, 5200, { headingDeg: 100 }),
      shipAt('submarine', 80, 3500, { headingDeg: 260 }),
    ],
    whales: [{ eastM: 3000, northM: -1000, headingDeg: 0 }],
  },
};
const BATTLE_S = 700;

/** What the ace commanded in the battle, by tick, and how it left the state. */
function recordBattle() {
  const state = createPatrolState(BATTLE);
  const ace = CAPTAINS.ace();
  const script = new Map<number, Command[]>();
  sailHeadless(
    state,
    (view) => {
      script.set(view.tick, ace(view));
      return structuredClone(script.get(view.tick)!);
    },
    BATTLE_S,
  );
  return { script, json: JSON.stringify(state), state };
}

const battle = recordBattle();
const scripted = ({ tick }: { tick: number }) => structuredClone(battle.script.get(tick) ?? []);

function step({ world, stations }: PatrolState, commands: Command[]) {
  const result = stepWorld(world, obey(stations, commands));
  receive(stations, result.reports);
  return result;
}

const isOver = ({ world }: PatrolState) => world.outcome !== null || world.tick >= BATTLE_S * 10;

describe('1. the same seed and commands give the same state', () => {
  test('and another seed does not', () => {
    expect(battle.state.world.tally.shipsSunk).toBeGreaterThan(0);
    const replayed = (seed: number) => {
      const state = createPatrolState({ ...BATTLE, seed });
      sailHeadless(state, scripted, BATTLE_S);
      return JSON.stringify(state);
    };
    expect(replayed(BATTLE.seed)).toBe(battle.json);
    expect(replayed(BATTLE.seed + 1)).not.toBe(battle.json);
  });
});

describe('2. nothing outside the state changes it', () => {
  test('saving and restoring, at odd ticks and on every tick that something happens', () => {
    let state = createPatrolState(BATTLE);
    let restores = 0;
    while (!isOver(state)) {
      const { events } = step(state, scripted(state.stations));
      if (events.length === 0 && state.world.tick % 173 !== 0) continue;
      state = JSON.parse(JSON.stringify(state));
      restores++;
    }
    expect(restores).toBeGreaterThan(50);
    expect(JSON.stringify(state)).toBe(battle.json);
  });

  test('keeping reports and events, which share nothing with the world or each other', () => {
    const state = createPatrolState(BATTLE);
    while (!isOver(state)) {
      const { reports, events } = step(state, scripted(state.stations));
      if (events.length === 0 && state.world.tick % 50 !== 1) continue;
      expect(findImpurity({ world: state.world, reports, events })).toBeNull();
    }
  });

  test.each([
    [1 / 144, 0],
    [1 / 23, 5],
  ])('frames of %d s, with compression pressed %d times', (frameS, presses) => {
    const state = createPatrolState(BATTLE);
    const commands$ = new Subject<Command>();
    const patrol = startPatrol(state, commands$);
    patrol.view$.subscribe((view) => scripted(view).forEach((command) => commands$.next(command)));
    const clock = new PatrolClock({
      view: patrol.view,
      tick: () => isOver(state) || patrol.tick(),
    });
    while (!isOver(state)) {
      for (let press = 0; press < presses; press++) clock.compress(1);
      clock.advance(frameS);
    }
    expect(JSON.stringify(state)).toBe(battle.json);
  });
});

describe('3. moving a ship that cannot be detected', () => {
  test('leaves every report the same, and moving one that can does not', () => {
    const reportsWith = (bearingDeg: number, rangeM: number) => {
      const lurker = shipAt('submarine', bearingDeg, rangeM, { depthM: 180 });
      const scenario = { ...SCENARIOS.convoy, ships: [lurker, ...SCENARIOS.convoy.ships] };
      const state = createPatrolState({ seed: 3, difficulty: 'commander', scenario });
      const captain = CAPTAINS.ace();
      const reports: string[] = [];
      while (state.world.tick < 1500) {
        const commands = state.world.tick % 10 === 0 ? captain(state.stations) : [];
        reports.push(JSON.stringify(step(state, commands).reports));
      }
      return reports;
    };
    const reports = reportsWith(200, 14_000);
    expect(reportsWith(75, 11_000)).toEqual(reports);
    expect(reportsWith(40, 600)).not.toEqual(reports);
  });
});

describe('4. scripted captains finish their patrols', () => {
  const patrols = DIFFICULTY_IDS.flatMap((id) =>
    CAPTAIN_IDS.map((captain) => [id, captain] as const),
  );

  test.each(patrols)('%s, %s: no stall and no broken invariant', (difficulty, captain) => {
    const waves = { firstRung: 3, count: null, resupply: true };
    const setup = { seed: 1, difficulty, scenario: { ...SCENARIOS.endless, waves } };
    expect(soak(setup, captain, 1200).fault).toBeNull();
  });

  test('the check itself finds what JSON would lose', () => {
    const shared = {};
    for (const value of [NaN, Infinity, -0, undefined, new Map(), () => 1, [shared, shared]]) {
      expect(findImpurity({ value })).toMatch(/^state\.value/);
    }
  });
});
