import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Browser } from 'playwright-core';
import { NEVER } from 'rxjs';
import { degToRad, radToDeg, turnDeg } from '../../src/core/angles';
import { seabedDepthM } from '../../src/core/atlas/seabed';
import { horizontalRangeM, pointAt, trueBearingDeg } from '../../src/core/geometry';
import { angularHeightDeg, hiddenHeightM } from '../../src/core/horizon';
import { SHIP_CLASSES } from '../../src/core/shipClasses';
import { OPTICAL_EARTH_RADIUS_M } from '../../src/core/tuning/sea';
import { waveHeightM } from '../../src/core/waves';
import { createPatrolState, startPatrol } from '../../src/game';
import { focalLength, WIRE_DROP } from '../../src/scenes/periscope/field';
import { launchChromium, TEST_FLAGS } from '../../tools/browser/launch';
import { openTestStand, type TestStand } from '../../tools/periscope/testStand';
import { scenarioOf, shipAt, type Options } from '../world/harness';

jest.setTimeout(300_000);
const [WIDTH, HEIGHT] = [960, 540];
const CLEAR_NOON = { hour: 12, weather: { seaState: 0, cloud: 0, visibilityM: 60_000 } };

let browser: Browser;
let stand: TestStand;
const faults: string[] = [];

beforeAll(async () => {
  browser = await launchChromium(TEST_FLAGS);
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  page.on('pageerror', (error) => faults.push(String(error.stack)));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  stand = await openTestStand(page, 'high');
});
afterEach(() => expect(faults.splice(0)).toEqual([]));
afterAll(() => browser.close());

/** A real patrol at periscope depth, whose truth the test may read and the picture may not. */
function watch(options: Options) {
  const boat = { depthM: 15, scopeRaised: true, ...options.boat };
  const state = createPatrolState({
    seed: 3,
    difficulty: 'cadet',
    scenario: scenarioOf({ ...CLEAR_NOON, ...options, boat }),
  });
  return { ...startPatrol(state, NEVER), world: state.world };
}

async function pixelsOf(view: any, periscope: object = {}, rest: object = {}) {
  const frame = { view: { ...view, periscope: { ...view.periscope, ...periscope } }, ...rest };
  const canvas = createCanvas(WIDTH, HEIGHT).getContext('2d');
  canvas.drawImage(await loadImage(await stand.render(frame)), 0, 0);
  return canvas.getImageData(0, 0, WIDTH, HEIGHT).data;
}

/** The bounds of all that differs between two pictures, and how wide each row of it is. */
function changed(first: Uint8ClampedArray, second: Uint8ClampedArray, fromX = 0) {
  const rows = new Map<number, number[]>();
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const apart = (channel: number) =>
      Math.abs(first[4 * pixel + channel] - second[4 * pixel + channel]);
    const change = Math.max(apart(0), apart(1), apart(2));
    const y = Math.floor(pixel / WIDTH);
    if (change > 7 && pixel % WIDTH >= fromX) rows.set(y, [...(rows.get(y) ?? []), pixel % WIDTH]);
  }
  const xs = [...rows.values()].flat();
  return {
    count: xs.length,
    left: Math.min(...xs),
    right: Math.max(...xs) + 1,
    top: Math.min(...rows.keys()),
    bottom: Math.max(...rows.keys()) + 1,
    widestRow: Math.max(...[...rows.values()].map((row) => row.length)),
  };
}

/** What the reported things add to the picture. */
async function sighted(view: any, periscope: object, rest: object = {}, fromX = 0) {
  const optics = { ...view.periscope.optics, ships: [], tracks: [], bursts: [] };
  const withThem = await pixelsOf(view, periscope, rest);
  return changed(withThem, await pixelsOf(view, { ...periscope, optics }, rest), fromX);
}

const focalPx = (highPower: boolean) => (focalLength(highPower) * HEIGHT) / 2;

test.each([
  { highPower: false, offDeg: 11, rangeM: 500 },
  { highPower: true, offDeg: -2, rangeM: 1100 },
])(
  'through a turn, a ship lies where the geometry puts her: %j',
  async ({ highPower, offDeg, rangeM }) => {
    // A surfaced submarine makes no smoke, and bow on, the middle of her outline is her bearing.
    const patrol = watch({
      boat: { telegraph: 'slow', headingDeg: 340 },
      ships: [shipAt('submarine', 355, rangeM, { depthM: 5, variant: 0, headingDeg: 85 })],
    });
    const [ship] = patrol.world.ships;
    const berth = { ...ship };
    patrol.world.boat.orderedRudderDeg = 30;
    patrol.world.boat.orderedCourseDeg = null;

    for (const ticks of [1, 300, 300]) {
      for (let tick = 0; tick < ticks; tick++) {
        const { eastM, northM, depthM } = berth;
        const headingDeg = trueBearingDeg(ship, patrol.world.boat);
        Object.assign(ship, { eastM, northM, depthM, headingDeg, speedMps: 0 });
        patrol.tick();
        // She shoots at us, and the tracks would show.
        patrol.world.torpedoes.length = 0;
      }
      const { boat } = patrol.world;
      const bearingDeg = trueBearingDeg(boat, ship);
      const box = await sighted(patrol.view, { highPower, bearingDeg: bearingDeg - offDeg });

      const offAxisDeg = (x: number) => radToDeg(Math.atan((x - WIDTH / 2) / focalPx(highPower)));
      const pixelDeg = radToDeg(1 / focalPx(highPower));
      const middleDeg = (offAxisDeg(box.left) + offAxisDeg(box.right)) / 2;
      const drawnDeg = bearingDeg - offDeg + middleDeg;
      const nowM = horizontalRangeM(boat, ship);
      expect(Math.abs(turnDeg(bearingDeg, drawnDeg))).toBeLessThan(1.5 * pixelDeg);
      const heightDeg = (box.bottom - box.top) * pixelDeg * Math.cos(degToRad(offDeg));
      const trueDeg = angularHeightDeg(2, SHIP_CLASSES.submarine.mastheadM, nowM);
      expect(Math.abs(heightDeg - trueDeg)).toBeLessThan(2.5 * pixelDeg);
    }
    expect(Math.abs(turnDeg(340, patrol.world.boat.headingDeg))).toBeGreaterThan(90);
  },
);

test.each([
  ['freighter', false, 450],
  ['tanker', true, 1200],
  ['escort', true, 900],
] as const)(
  "the %s's masthead stands at her angular height",
  async (shipClass, highPower, rangeM) => {
    // The wind lays her smoke astern, out of the half of the picture that holds her foremast.
    const weather = { ...CLEAR_NOON.weather, windFromDeg: 90 };
    const { view } = watch({ weather, ships: [shipAt(shipClass, 0, rangeM, { variant: 0 })] });
    const { top } = await sighted(view, { highPower, bearingDeg: 0 }, {}, WIDTH / 2 + 3);
    const wirePx = (HEIGHT * (1 + WIRE_DROP)) / 2;
    const waterlinePx = wirePx + (focalPx(highPower) * 2) / rangeM;
    const trueDeg = angularHeightDeg(2, SHIP_CLASSES[shipClass].mastheadM, rangeM);
    expect(Math.abs(waterlinePx - top - focalPx(highPower) * degToRad(trueDeg))).toBeLessThan(2);
  },
);

test('a ship astern is not in the picture until the scope turns to her', async () => {
  const { view } = watch({ ships: [shipAt('tanker', 180, 900)] });
  expect(view.periscope.optics!.ships).toHaveLength(1);
  expect((await sighted(view, { bearingDeg: 0 })).count).toBe(0);
  expect((await sighted(view, { bearingDeg: 180 })).count).toBeGreaterThan(500);
});

test('a ship that the optics did not report does not exist', async () => {
  const weather = { ...CLEAR_NOON.weather, visibilityM: 1000 };
  const [beyond, alone] = [[shipAt('tanker', 0, 1010)], []].map((ships) =>
    watch({ weather, ships }),
  );
  const pictures = [await pixelsOf(beyond.view), await pixelsOf(alone.view)];
  expect(changed(pictures[0], pictures[1]).count).toBe(0);
});

test('a distant ship shows her masts and no hull', async () => {
  const rangeM = 17_500;
  const { lengthM } = SHIP_CLASSES.freighter;
  const outline = async (depthM: number) => {
    const ships = [shipAt('freighter', 0, rangeM, { variant: 0 })];
    return sighted(watch({ ships, boat: { depthM } }).view, { highPower: true, bearingDeg: 1 });
  };
  expect(hiddenHeightM(2, rangeM)).toBeGreaterThan(9);
  expect(hiddenHeightM(12, rangeM)).toBeLessThan(1.5);
  const lengthPx = (focalPx(true) * lengthM) / rangeM;

  const [fromLow, fromHigh] = [await outline(15), await outline(5)];
  expect(fromHigh.widestRow).toBeGreaterThan(0.9 * lengthPx);
  expect(fromLow.widestRow).toBeLessThan(0.5 * lengthPx);
  expect(fromLow.right - fromLow.left).toBeGreaterThan(0.5 * lengthPx);
  expect(fromLow.bottom - fromLow.top).toBeGreaterThan(2);
});

test('a ship moves between ticks, and arrives where the next report has her', async () => {
  const patrol = watch({ ships: [shipAt('escort', 0, 420, { speedKt: 24, headingDeg: 270 })] });
  const look = { highPower: true, bearingDeg: 355 };
  const bowPx = async (sinceTickS: number) =>
    (await sighted(patrol.view, look, { sinceTickS })).left;
  const [before, between, reckoned] = [await bowPx(0), await bowPx(0.05), await bowPx(0.1)];
  patrol.tick();
  expect(between).toBeLessThan(before - 2);
  expect(reckoned).toBeLessThan(between - 2);
  expect(Math.abs((await bowPx(0)) - reckoned)).toBeLessThanOrEqual(1);
});

test.each([
  ['tracks', { handle: 1, bearingDeg: 8, rangeM: 200, headingDeg: 8, runM: 150 }],
  ['bursts', { handle: 1, bearingDeg: 8, rangeM: 900, cause: 'depth-charge', ageS: 2 }],
])('reported %s show on their side of the wire', async (list, thing) => {
  const { view } = watch({});
  view.periscope.optics![list].push(thing);
  const box = await sighted(view, { bearingDeg: 0 });
  expect(box.count).toBeGreaterThan(200);
  expect(box.left).toBeGreaterThan(WIDTH / 2);
});

test('a wave covers the lens on exactly the ticks when the world has it under water', async () => {
  const patrol = watch({ weather: { ...CLEAR_NOON.weather, seaState: 6 }, boat: { depthM: 16 } });
  const { world } = patrol;
  const isUnder = () =>
    waveHeightM(world.ocean.waves, world.boat.eastM, world.boat.northM, world.tick / 10) >=
    17 - world.boat.depthM;
  async function looksGreen(view: any) {
    const pixels = await pixelsOf(view);
    const [red, green, blue] = pixels.subarray(4 * (WIDTH * 110 + 400));
    return green > red + 40 && green > blue + 5;
  }

  const seen: boolean[][] = [];
  for (let crossings = 0; crossings < 4;) {
    const [wasUnder, before] = [isUnder(), structuredClone(patrol.view)];
    patrol.tick();
    if (isUnder() === wasUnder) continue;
    crossings++;
    seen.push([wasUnder, await looksGreen(before)], [isUnder(), await looksGreen(patrol.view)]);
  }
  expect(seen.map(([, green]) => green)).toEqual(seen.map(([under]) => under));
});

describe('land', () => {
  // On the made-up sea's latitude, so that the sun stands the same with the land and without.
  const place = { latDeg: 63.4, lonDeg: -19.62 };

  async function landOn(bearingDeg: number, weather = {}) {
    const { view } = watch({ place, weather: { ...CLEAR_NOON.weather, ...weather } });
    const periscope = { bearingDeg, highPower: true };
    const landless = { ...view, weather: { ...view.weather, place: null } };
    const [withLand, without] = [
      await pixelsOf(view, periscope),
      await pixelsOf(landless, periscope),
    ];
    return { view, ...changed(withLand, without) };
  }

  test('stands as high as the ground and the curve of the Earth put it', async () => {
    const { view, top } = await landOn(0);
    const { eyeHeightM } = view.periscope.optics!;
    let highest = 0;
    for (let rangeM = 1000; rangeM < 36_000; rangeM += 100) {
      for (let offDeg = -5; offDeg <= 5; offDeg += 0.25) {
        const heightM = -seabedDepthM(place, pointAt(view.boat, offDeg, rangeM));
        const aboveEyeM = heightM - eyeHeightM - rangeM ** 2 / (2 * OPTICAL_EARTH_RADIUS_M);
        highest = Math.max(highest, aboveEyeM / rangeM);
      }
    }
    const drawnPx = (HEIGHT / 2) * (1 + WIRE_DROP) - top;
    expect(drawnPx).toBeGreaterThan(50);
    expect(Math.abs(drawnPx / (highest * focalPx(true)) - 1)).toBeLessThan(0.08);
  });

  test('is not seen to seaward, or in fog', async () => {
    expect((await landOn(180)).count).toBe(0);
    expect((await landOn(0, { visibilityM: 2200 })).count).toBe(0);
  });
});
