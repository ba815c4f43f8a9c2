import { horizontalRangeM } from '../../src/core/geometry';
import { sightingChance } from '../../src/core/sighting';
import { DIFFICULTIES } from '../../src/core/tuning/difficulty';
import { PanelPointer } from '../../src/scenes/panels/panelPointer';
import { actionById, ACTIONS, whyUnavailable } from '../../src/stations/actions';
import { dangerOf } from '../../src/stations/conn/danger';
import { HELM_PANEL } from '../../src/stations/helm/panel';
import { exposure } from '../../src/stations/periscope/exposure';
import type { Post } from '../../src/stations/post';
import { receive } from '../../src/stations/receive';
import { PlayerInput } from '../../src/ui/input/playerInput';
import { damageBoat } from '../../src/world/boat/damage';
import { LONE_FREIGHTER, standWatch } from './watch';

type Watch = ReturnType<typeof standWatch>;

function pressAt({ view, commands$ }: Watch, post: Post | null) {
  const input = new PlayerInput(view, () => null);
  input.commands$.subscribe(commands$);
  input.presence.post = post;
  return (...ids: string[]) => ids.forEach((id) => input.perform(actionById(id)));
}

describe('the exposure meter', () => {
  test.each([500, 942, 1500, 2500])(
    'is cautious of an escort at %i m, and the same once she is marked',
    (northM) => {
      const ships = [{ shipClass: 'escort' as const, eastM: 0, northM, headingDeg: 90 }];
      const { state, view, give, wait } = standWatch({ scenario: { ships } });
      wait(1);
      const rangeM = horizontalRangeM(view.boat, state.world.ships[0]);
      const eachS = sightingChance(
        view.boat,
        view.weather,
        DIFFICULTIES.cadet,
        rangeM,
        'huntingEscort',
        1,
      );
      const unranged = exposure(view)!;
      expect(unranged).toBeGreaterThanOrEqual(1 - (1 - eachS) ** 60);
      give({ kind: 'scope-mark' });
      expect(view.fireControl.tdc.hasTarget).toBe(true);
      expect(exposure(view)).toBeCloseTo(unranged, 1);
    },
  );

  test('is nil with nothing in sight or nothing up, and unknown with only the snorkel up', () => {
    const { view, give, wait } = standWatch({
      scenario: { ships: [], waves: { firstRung: 1, count: 0, resupply: false } },
    });
    wait(1);
    expect(exposure(view)).toBe(0);
    give({ kind: 'mast', mast: 'scope', raised: false });
    wait(15);
    expect(exposure(view)).toBe(0);
    give({ kind: 'mast', mast: 'snorkel', raised: true });
    expect(exposure(view)).toBeNull();
  });
});

test('damage is told with what it cost, and shows as a danger', () => {
  const { state, view, said, wait } = standWatch();
  expect(dangerOf(view)).toBeUndefined();
  damageBoat(state.world, 'depth-charge', 36, [], []);
  wait(0.1);
  receive(state.stations, [
    { kind: 'transient', sound: 'depth-charge', bearingDeg: 10, loudness: 1 },
    { kind: 'damage', cause: 'depth-charge', hullLostPercent: 36, systems: ['rudder'] },
  ]);
  wait(0.1);
  expect(said).toContain(
    'Depth charge! That cost 36% of the hull, and 64% is left. Damage: rudder.',
  );
  expect(dangerOf(view)).toMatchObject({ name: 'Under attack', isGrave: true });
});

describe('a ping', () => {
  function pingAfter(prepare: (watch: Watch) => void) {
    const watch = standWatch({ scenario: LONE_FREIGHTER });
    watch.wait(5);
    prepare(watch);
    watch.give({ kind: 'ping' });
    watch.wait(20);
    return watch.said.filter((text) => /echo/i.test(text));
  }

  test('that finds the target gives her range, and nothing else', () => {
    expect(pingAfter(({ markNear }) => markNear(350))).toEqual([
      expect.stringMatching(/^Echo on S1/),
    ]);
  });

  test('that does not, says so', () => {
    const said = pingAfter(({ markNear, state }) => {
      markNear(350);
      state.world.ships[0].northM = 13_000;
    });
    expect(said).toEqual([expect.stringMatching(/^No echo on S1, sir/)]);
  });

  test('with no target says where its echoes are', () => {
    expect(pingAfter(() => undefined)).toEqual([
      'One echo is in the log, sir, but no target is marked.',
    ]);
  });
});

describe('crush depth', () => {
  test.each(['helm', 'sonar'] as const)(
    'is never ordered past without a warning, from %s',
    (post) => {
      const watch = standWatch();
      pressAt(watch, post)(...Array(24).fill('deeper'));
      watch.wait(1);
      expect(watch.said).toContain("255 metres. That's past crush depth, sir!");
      expect(dangerOf(watch.view)?.name).toBe('Ordered too deep');
    },
  );

  test.each([230, 250])('is not passed to get under a layer at %i m', (layerDepthM) => {
    const watch = standWatch({ scenario: { layerDepthM } });
    pressAt(watch, 'helm')('under-layer');
    watch.wait(1);
    expect(watch.view.boat.orderedDepthM).toBeLessThan(250);
    const isUnder = watch.view.boat.orderedDepthM > layerDepthM;
    expect(watch.said.find((text) => text.startsWith('Hide'))).toMatch(
      isUnder ? /: under the layer/ : /^Hide at \d+ metres: (?!under)/,
    );
  });
});

test.each(['depth', 'telegraph'])(
  'the blank foot of the %s dial orders nothing, and says so',
  (id) => {
    const { view, give, said } = standWatch();
    const [xMm, yMm] = HELM_PANEL.instruments.find((each) => each.id === id)!.atMm;
    const pointer = new PanelPointer();
    pointer.inputs$.subscribe(({ intent }) => 'command' in intent && give(intent.command));
    pointer.press('helm', [xMm + 10, yMm + 120], view);
    pointer.move('helm', [xMm - 10, yMm + 120], view);
    expect(view.boat).toMatchObject({ orderedDepthM: 15, telegraph: 'slow' });
    expect(said.at(-1)).toMatch(/off the scale/);
  },
);

test('whatever is greyed on the wheel gives that same reason when it is picked', () => {
  const greyed = ACTIONS.filter((action) => whyUnavailable(action, standWatch().view));
  expect(greyed.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['steer-new-leg', 'skip-step', 'return-to-base', 'fish-to-target']),
  );
  for (const action of greyed) {
    const watch = standWatch();
    const reason = whyUnavailable(action, watch.view);
    pressAt(watch, null)(action.id);
    watch.wait(1);
    expect(watch.said).toContain(reason);
  }
});

test.each([
  ['scope', 'ballast'],
  ['snorkel', 'ballast'],
  ['silent-running', 'helm'],
] as const)('a double tap undoes %s, by hand or by order, however quick', (id, home) => {
  for (const post of [home, null]) {
    for (const gapS of [0, 0.3, 1]) {
      const watch = standWatch();
      const switches = ({ masts, silentRunning } = watch.view.boat) => [
        masts.scope.raised,
        masts.snorkel.raised,
        silentRunning,
      ];
      const [press, before] = [pressAt(watch, post), switches()];
      press(id);
      watch.wait(gapS);
      press(id);
      watch.wait(2);
      expect(switches()).toEqual(before);
      press(id);
      watch.wait(2);
      expect(switches()).not.toEqual(before);
    }
  }
});

test('keys order a course, even while walking', () => {
  const watch = standWatch();
  const ids = ['course-right', 'course-right', 'course-left'];
  expect(ids.map((id) => actionById(id).key)).not.toContain(undefined);
  pressAt(watch, null)(...ids);
  watch.wait(1);
  expect(watch.view.boat.orderedCourseDeg).toBe(10);
});

describe("Flag's signals", () => {
  test('do not call one ship a convoy', () => {
    const { said, wait } = standWatch({ scenario: LONE_FREIGHTER });
    wait(2);
    expect(said).toContainEqual(expect.stringMatching(/From Flag: a lone ship, \d+ minutes ago/));
  });

  test.each([
    ['submarine', 'Submarine S-41', 'Submarine S-41 is sunk, 1,100 tons.'],
    ['escort', 'Frigate Lynx', 'Frigate Lynx is sunk, 1,100 tons.'],
    ['tanker', 'Theodora', 'The tanker Theodora is sunk, 1,100 tons.'],
  ] as const)("give a %s's kind once", (shipClass, name, words) => {
    const { state, view } = standWatch();
    const signal = {
      what: 'sinking',
      sinking: { name, shipClass, tonnageGrt: 1100, brokeUpAtS: 0 },
    } as const;
    receive(state.stations, [{ kind: 'signal', signal }]);
    expect(view.crew.calls.at(-1)?.text).toBe(words);
  });
});

test('the coxswain lets a first look at merchants be taken before he warns of it', () => {
  const { view, give, wait, said } = standWatch();
  const warnings = () => said.filter((text) => text.includes('showing too much'));
  wait(5);
  expect(warnings()).toEqual([]);
  const { bearingDeg } = view.periscope.optics!.ships[0];
  give({ kind: 'train-scope', bearingDeg }, { kind: 'scope-mark' });
  wait(1);
  expect(warnings()).toHaveLength(1);
});
