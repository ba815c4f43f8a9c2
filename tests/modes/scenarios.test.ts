import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { z } from 'zod/mini';
import { BUILT_IN, CAMPAIGN, embark, planOf, quickBattle, readScenario } from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { sailHeadless } from '../../src/game/headless';
import { scenarioSchema } from '../../src/game/scenarios/schema';
import { scenarioHash, scenarioTextIn } from '../../src/ui/modes/scenarioLink';

const SHIP = {
  shipClass: 'tanker',
  name: 'Amber <b>Sea</b>',
  eastM: -900,
  northM: 2400,
  headingDeg: 90,
  speedKt: 7.5,
};
const CLEAN = {
  title: 'Dawn',
  difficulty: 'iron',
  weather: { like: 'fog' },
  boat: { scopeRaised: true },
  ships: [SHIP],
};
const withShip = (changes: object) =>
  JSON.stringify({ ...CLEAN, ships: [SHIP, { ...SHIP, ...changes }] });

test('a scenario as a person types it is the same as a clean one', () => {
  const typed = `// My first
    { title: 'Dawn', "difficulty": "Iron Captain", weather: " Fog ", boat: { scopeRaised: "true" },
      ships: [ { shipClass: "Tanker", name: "Amber <b>Sea</b>", eastM: "-900", northM: +2400, headingDeg: "090", speedKt: "7.5", }, ], }\r\n`;
  expect(readScenario(typed)).toEqual(readScenario(JSON.stringify(CLEAN)));
});

test.each([
  [
    withShip({ headingDeg: 400 }),
    'ships[1].headingDeg should be a number from 0 to 360, in degrees.',
  ],
  [
    withShip({ headingDeg: undefined, heading: 90 }),
    'ships[1].heading is not a field of a scenario. Check its spelling.',
  ],
  [
    withShip({ northM: undefined }),
    'ships[1].northM should be a number from -100000 to 100000, in metres.',
  ],
  [withShip({ northM: '1.500' }), 'ships[1].northM should be a number'],
  [withShip({ northM: '2 km' }), 'ships[1].northM should be a number'],
  [JSON.stringify({ ...CLEAN, hour: '0675' }), 'or a time such as "06:30"'],
  [withShip({ speedKt: '7,5' }), 'ships[1].speedKt should be a number'],
  [
    withShip({ shipClass: 'cruiser' }),
    'ships[1].shipClass should be one of: freighter, tanker, escort, submarine, trawler.',
  ],
  [withShip({ depthM: 50 }), 'ships[1].depthM is only for a submarine.'],
  [
    withShip({ eastM: 2, northM: 3 }),
    'ships[1] should be at least 200 m from the boat. Places are in metres.',
  ],
  [
    JSON.stringify({ ...CLEAN, ships: Array(201).fill(SHIP) }),
    'ships should be a list of at most 200',
  ],
  [
    JSON.stringify({ ...CLEAN, objectives: [{ kind: 'win' }] }),
    'objectives[0].kind should be one of: tonnage, sink, survive.',
  ],
  [
    JSON.stringify({ ...CLEAN, version: 2 }),
    'version should be 1; a later one needs a newer game.',
  ],
  ['{"title": "Empty"}', 'there is nothing to meet'],
  ['[]', 'a scenario should be an object'],
  ['{\n  "title": “Dawn”\n}', 'not JSON at line 2, column 12. Use plain quotes, not curly ones.'],
  ['{"title": "Dawn", "hour": 09}', 'Write numbers without a leading zero.'],
  ['{"title": "Dawn"\n "hour": 9}', 'not JSON at line 2, column 2. Look for a missing comma'],
  [`${'['.repeat(200_000)}${']'.repeat(200_000)}`, 'nested too deeply'],
])('an error names the field and what it should hold (%#)', (text, message) => {
  expect(() => readScenario(text)).toThrow(message);
});

test.each([
  ['"06:30"', 6.5],
  ['"6:45"', 6.75],
  ['"0015"', 0.25],
  ['"2400"', 24],
  ['"15"', 15],
])('the hour %s is %d', (typed, hour) => {
  expect(readScenario(`{ title: 'A', waves: { count: 1 }, hour: ${typed} }`).hour).toBe(hour);
});

test("a field's name may have any capitals, and its number its own unit", () => {
  const { shipClass, name } = SHIP;
  const ship = { ship_class: shipClass, Name: name, EastM: '-900 m', northm: 2400 };
  const ships = [{ ...ship, headingDeg: '090°T', speedKt: '7.5 kt' }];
  const typed = { ...CLEAN, title: undefined, Title: 'Dawn', ships };
  expect(readScenario(JSON.stringify(typed))).toEqual(planOf(CLEAN));
});

test.each([
  ['{ "title": "Dawn", "ships": [', 'line 1, column 30. It ends too soon'],
  ['{ "title": "Dawn,\n "hour": 9 }', 'line 1, column 18. Close the quotes'],
  ['{ "title": "The "Star" sails" }', 'backslash before a quote'],
  ['{ "title": "C:\\users" }', 'backslash twice'],
  ['{ "title" "Dawn" }', 'A colon must follow'],
  ['{ title = "Dawn" }', 'A colon must follow'],
  ['{ "title": Dawn }', 'Put words in quotes'],
  ['{ "shipClass": tanker }', 'Put words in quotes'],
  ['{ "fronts": True }', 'small letters'],
  ['{ "hour": 06:30 }', 'Put a time in quotes'],
  ['{ "hour": 6:30 }', 'Put a time in quotes'],
  ['{ "hour": 6,5 }', 'decimal point'],
  ['{ "speedKt": 9 kt }', 'Leave out the unit'],
  ['{ "hour": , }', 'The value is missing'],
  ['{ "hour": 6,, }', 'a comma too many'],
  ['{ "ships": [{}} }', 'does not match'],
  ['{ "ships": [{} // first\n {}] }', 'missing comma'],
  ['{ # mine\n }', 'Start a comment with //'],
  ['Here it is: {}', 'starts with {'],
  ['{ "hour": 6; }', "';' does not belong there"],
])('the fault in %j is named', (text, cause) => {
  expect(() => readScenario(text)).toThrow(cause);
});

describe('a scenario that can sail, but not as written, says so', () => {
  function read(text: string) {
    const caveats: string[] = [];
    return { plan: readScenario(text, caveats), caveats };
  }
  const caveatsWith = (changes: object) => read(JSON.stringify({ ...CLEAN, ...changes })).caveats;
  const sink = (shipClass: string, count = 1) => [{ kind: 'sink', shipClass, count }];
  const tons = (grt: number) => [{ kind: 'tonnage', grt }];

  test('a field given twice loses nothing that can be kept', () => {
    const escort = JSON.stringify({ ...SHIP, shipClass: 'escort', eastM: 0 });
    const { plan, caveats } = read(`{ title: 'ships: a // b', ships: [${JSON.stringify(SHIP)}],
      hour: 3, boat: { depthM: 60 }, seed: 1, /* hour: 4 */
      "Ships": [${escort}], boat: { reloads: 2 }, seed: 1,
      hour: 5 }`);
    expect(plan).toMatchObject({
      title: 'ships: a // b',
      ships: [SHIP, { shipClass: 'escort' }],
      boat: { depthM: 60, reloads: 2 },
      hour: 5,
    });
    expect(caveats).toEqual([
      '"ships" is given a second time on line 3. Both are used.',
      '"boat" is given a second time on line 3. Both are used.',
      '"hour" is given a second time on line 4. Where they differ, the later is used.',
    ]);
  });

  test.each([
    [{ objectives: sink('escort') }, '"Sink an escort" cannot be met: none sails'],
    [{ objectives: sink('tanker', 2) }, 'at most 1 will sail'],
    [{ objectives: sink('submarine'), waves: { count: 2 } }, 'none sails'],
    [{ objectives: tons(14_001) }, 'at most 14,000 tons'],
    [{ objectives: tons(501), ships: [{ ...SHIP, tonnageGrt: 500 }] }, 'at most 500 tons'],
    [
      { objectives: sink('freighter', 11), waves: { count: null, resupply: false } },
      'only 10 torpedoes',
    ],
    [{ title: Buffer.from('Sørvágur', 'latin1').toString() }, 'not saved as UTF-8'],
  ])('%j', (changes, caveat) => {
    expect(caveatsWith(changes)).toEqual([expect.stringContaining(caveat)]);
  });

  test('and one that can be won says nothing', () => {
    expect(caveatsWith({ objectives: sink('submarine'), waves: { count: 3 } })).toEqual([]);
    expect(caveatsWith({ objectives: tons(10_000_000), waves: { count: null } })).toEqual([]);
    for (const plan of [...Object.values(BUILT_IN), ...CAMPAIGN]) {
      expect(read(JSON.stringify(plan)).caveats).toEqual([]);
    }
  });
});

test('the ships, weather and boat of a scenario are what sails', () => {
  const route = [{ eastM: -900, northM: 3000 }];
  const { world, stations } = embark(
    planOf({ ...CLEAN, seed: 7, hour: 24, ships: [{ ...SHIP, route }] }),
    { mode: 'scenario', seed: 1 },
  );
  expect(world).toMatchObject({
    seed: 7,
    difficulty: 'iron',
    ships: [{ name: SHIP.name, route }],
    boat: { masts: { scope: { raised: true } } },
  });
  expect(stations.weather.visibilityM).toBe(2200);
  expect(stations.weather.hour).toBeLessThan(0.01);
});

test('a scenario ends: Flag recalls the boat once its ships have gone', () => {
  const summary = sailHeadless(
    embark(planOf({ ...CLEAN, difficulty: 'cadet' }), { mode: 'scenario', seed: 1 }),
    CAPTAINS.idle(),
    7200,
  );
  expect(summary).toMatchObject({ outcome: 'home', wavesCleared: 1, objectivesMet: false });
});

test("the game's own scenarios survive a file and a link", async () => {
  for (const plan of [...Object.values(BUILT_IN), ...CAMPAIGN]) {
    expect(readScenario(JSON.stringify(plan))).toEqual(plan);
    expect(readScenario(await scenarioTextIn(await scenarioHash(plan)))).toEqual(plan);
  }
  await expect(scenarioTextIn((await scenarioHash(BUILT_IN.duel)).slice(0, -20))).rejects.toThrow(
    /cut short or damaged/,
  );
});

test('whatever the quick-battle form allows is a valid scenario', () => {
  const upTo = (max: number) => fc.integer({ min: 0, max });
  const forms = fc.record({
    merchants: upTo(16),
    escorts: upTo(6),
    submarines: upTo(3),
    trawlers: upTo(4),
    rangeYd: fc.integer({ min: 4000, max: 14_000 }),
  });
  fc.assert(
    fc.property(forms, (form) => {
      fc.pre(form.merchants + form.escorts + form.submarines > 0);
      const plan = planOf(
        quickBattle({
          title: 'Trial',
          difficulty: 'cadet',
          weather: 'gale',
          hour: 23.5,
          month: 6,
          area: 'made-up',
          layerDepthM: 40,
          ...form,
        }),
      );
      expect(plan.ships).toHaveLength(
        form.merchants + form.escorts + form.submarines + form.trawlers,
      );
      expect(plan.objectives.length).toBeGreaterThan(0);
    }),
    { numRuns: 2000 },
  );
});

test("the published schema is the game's own, and the manual's example loads", () => {
  expect(JSON.parse(readFileSync('docs/scenario.schema.json', 'utf8'))).toEqual(
    z.toJSONSchema(scenarioSchema, { io: 'input' }),
  );
  const [, example] = readFileSync('docs/scenarios.md', 'utf8').match(/```json\n([^`]+)```/)!;
  expect(readScenario(example).ships).toHaveLength(2);
});

describe('a scenario with a place', () => {
  const ships = [{ shipClass: 'tanker', eastM: 5000, northM: 0, headingDeg: 0 }];
  const read = (place: unknown, more = {}) =>
    readScenario(JSON.stringify({ title: 'Off the Faroes', place, ships, ...more }));
  const place = { latDeg: 62.1, lonDeg: -6.3 };

  test('tells the crew where they are, even if the day is drawn from the seed', () => {
    const { stations } = embark(read(place, { varied: true }), { mode: 'scenario', seed: 1 });
    expect(stations.weather.place).toEqual(place);
  });

  test.each([
    [{ latDeg: 40, lonDeg: -6 }, {}, 'place.latDeg should be a number from 54 to 74'],
    [{ latDeg: 62, lonDeg: 30 }, {}, 'place.lonDeg should be a number from -36 to 18'],
    [{ latDeg: 62.1, lonDeg: 9 }, {}, 'place is on land'],
    [place, { boat: { eastM: -31_000, northM: -2000 } }, 'the boat would start on land'],
    [place, { ships: [{ ...ships[0], eastM: -31_000, northM: -2000 }] }, 'ships[0] would start'],
  ])('is refused at %j with %j', (where, more, why) => {
    expect(() => read(where, more)).toThrow(why);
  });
});
