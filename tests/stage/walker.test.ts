import { readFileSync } from 'node:fs';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import HavokPhysics from '@babylonjs/havok';
import { radToDeg } from '../../src/core/angles';
import { createStream, drawOne, drawUniform } from '../../src/core/random';
import {
  beforePanel,
  CONN,
  CREW_POSTS,
  LOOSE_PROPS,
  OBSTACLES,
  TRAY,
} from '../../src/procedural/room/layout';
import { Motion } from '../../src/scenes/stage/motion';
import { createWalker } from '../../src/scenes/stage/createWalker';

Logger.LogLevels = Logger.ErrorLogLevel;
const wasm = readFileSync('node_modules/@babylonjs/havok/lib/umd/HavokPhysics.wasm');
const havok = HavokPhysics({ wasmBinary: wasm });
const AHEAD = { forward: 1, right: 0 };
const STILL = { forward: 0, right: 0 };
const RATES_HZ = [3, 60, 144];

let engine;
afterEach(() => engine.dispose());

async function board(rateHz: number) {
  engine = new NullEngine();
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  const mug = new TransformNode(LOOSE_PROPS[0].name, scene);
  mug.position = new Vector3(...TRAY.centreM);
  const motion = new Motion();
  const walker = await createWalker({ scene, gravity: motion.gravity }, havok);

  function walk(stride, yawDeg: number, seconds: number) {
    for (let frame = 0; frame < Math.max(1, Math.round(seconds * rateHz)); frame++) {
      walker.step(stride, yawDeg, 1 / rateHz);
      scene._advancePhysicsEngineStep(1000 / rateHz);
    }
  }

  /** Heads straight for a place, as a player would, and returns how near he came. */
  function makeFor([x, , z], seconds = 8) {
    const offM = () => Math.hypot(x - walker.positionM[0], z - walker.positionM[2]);
    for (let frame = 0; frame < seconds * rateHz && offM() > 0.08; frame++) {
      const yawDeg = radToDeg(Math.atan2(x - walker.positionM[0], walker.positionM[2] - z));
      walk({ forward: Math.min(1, (offM() * rateHz) / 3), right: 0 }, yawDeg, 0);
    }
    return offM();
  }
  const muster = (stance) =>
    Object.values(CREW_POSTS).map((post) => walker.addObstacle(post[stance].positionM));
  return { walker, motion, mug, walk, makeFor, muster };
}

function clearanceM([x, , z]) {
  return Math.min(
    ...OBSTACLES.map((obstacle) => {
      const [dx, dz] = [Math.abs(x - obstacle.centreM[0]), Math.abs(z - obstacle.centreM[2])];
      if (obstacle.kind === 'post') return Math.hypot(dx, dz) - obstacle.radiusM;
      return Math.hypot(
        Math.max(0, dx - obstacle.widthM / 2),
        Math.max(0, dz - obstacle.lengthM / 2),
      );
    }),
  );
}

describe.each(RATES_HZ)('at %d frames a second', (rateHz) => {
  test('he walks the way he faces, at the same pace', async () => {
    const { walker, walk } = await board(rateHz);
    walker.placeAt([0.8, 0, 2]);
    walk(AHEAD, 0, 2);
    expect(walker.positionM[0]).toBeCloseTo(0.8, 2);
    expect(walker.positionM[2]).toBeCloseTo(-1.28, 1);
    walker.placeAt([-0.8, 0, 0]);
    walk({ forward: 0, right: 1 }, 0, 1);
    expect(walker.positionM[0]).toBeCloseTo(0.79, 1);
  });

  test('he slides along the consoles, and past the men at them', async () => {
    const { walker, walk, muster } = await board(rateHz);
    muster('working');
    walker.placeAt([-0.8, 0, 3.9]);
    walk(AHEAD, -12, 9);
    expect(walker.positionM[2]).toBeLessThan(-3);
  });

  test('random walks never enter anything, and never trap him', async () => {
    const { walker, walk, makeFor, muster } = await board(rateHz);
    muster('working');
    const dice = createStream(rateHz, 'walk');
    for (let leg = 0; leg < 120; leg++) {
      walk(
        { forward: drawOne(dice, [1, 1, -1]), right: drawOne(dice, [-1, 0, 1]) },
        drawUniform(dice, 0, 360),
        drawUniform(dice, 0.2, 2),
      );
      expect(clearanceM(walker.positionM)).toBeGreaterThan(0.17);
      if (leg % 10 < 9) continue;
      const aisleM = 0.62 * Math.sign(walker.positionM[0] - 0.1);
      makeFor([aisleM, 0, 0.9 * walker.positionM[2]], 3);
      expect(makeFor([aisleM, 0, 0])).toBeLessThan(0.1);
    }
  });

  test('he can reach every station from the conn once its man stands aside', async () => {
    const { walker, makeFor, muster } = await board(rateHz);
    const men = muster('working');
    Object.values(CREW_POSTS).forEach(({ working, aside }, index) => {
      men[index].moveTo(aside.positionM);
      walker.placeAt(CONN.positionM);
      const [x, , z] = working.positionM;
      makeFor([0.62 * Math.sign(x), 0, z]);
      expect(makeFor(working.positionM)).toBeLessThan(0.25);
      men[index].moveTo(working.positionM);
    });
  });

  test.each([0, 1])('he gets up to every man, with all at end %d of their panels', async (end) => {
    const { walker, makeFor } = await board(rateHz);
    const placesM = Object.values(CREW_POSTS).map(({ station, roamM }) =>
      beforePanel(station, roamM[end], station === 'plot' ? 0.64 : 0.55),
    );
    for (const placeM of placesM) walker.addObstacle(placeM);
    for (const [x, , z] of placesM) {
      walker.placeAt(CONN.positionM);
      makeFor([0.62 * Math.sign(x), 0, 0]);
      makeFor([0.62 * Math.sign(x), 0, z]);
      const offM = makeFor([x, 0, z], 2);
      expect(offM).toBeGreaterThan(0.33);
      expect(offM).toBeLessThan(0.6);
    }
  });

  test('a dive slides the mug to the forward fiddle, and leaves him standing', async () => {
    const { walker, motion, mug, walk } = await board(rateHz);
    walk(STILL, 0, 2);
    expect(mug.position.z).toBeCloseTo(TRAY.centreM[2], 2);
    motion.update(-9, 0, 0);
    walk(STILL, 0, 8);
    expect(mug.position.z).toBeCloseTo(
      TRAY.centreM[2] - TRAY.lengthM / 2 + LOOSE_PROPS[0].radiusM,
      1,
    );
    expect(mug.position.y).toBeCloseTo(TRAY.centreM[1], 1);
    expect(walker.positionM[0]).toBeCloseTo(CONN.positionM[0], 4);
    expect(walker.positionM[2]).toBeCloseTo(CONN.positionM[2], 4);
  });

  test('a man who steps into him pushes him clear, but not through the consoles', async () => {
    const { walker, walk } = await board(rateHz);
    walker.placeAt([1.15, 0, -2]);
    const man = walker.addObstacle([0, 0, -2.5]);
    man.moveTo([1.05, 0, -2.05]);
    walk(STILL, 0, 3);
    expect(Math.hypot(walker.positionM[0] - 1.05, walker.positionM[2] + 2.05)).toBeGreaterThan(
      0.33,
    );
    expect(clearanceM(walker.positionM)).toBeGreaterThan(0.17);
  });
});
