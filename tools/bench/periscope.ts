import { pointAt } from '../../src/core/geometry';
import { createPatrolState, SCENARIOS, type PatrolState } from '../../src/game';
import { SILHOUETTES } from '../../src/procedural/ships/names';
import { sinkShip } from '../../src/world/ships/sinking';
import { meterFrames, nextFrames } from '../browser/frameMeter';
import { launchChromium } from '../browser/launch';
import { openTestStand } from '../periscope/testStand';
import type { Figure } from './figure';

const SHIPS = 20;
const BURNING = 2;
const FRAMES = 300;
/** In the Vestfjord, with mountains on both sides. */
const OFF_LOFOTEN = { latDeg: 68.02, lonDeg: 14.3 };

/** Every surface silhouette, fanned across the low-power field from 900 m to 3,750 m. */
function crowdedSea(): PatrolState {
  const afloat = SILHOUETTES.filter(({ shipClass }) => shipClass !== 'submarine');
  const ships = Array.from({ length: SHIPS }, (_, index) => {
    const { shipClass, variant } = afloat[index % afloat.length];
    const at = pointAt(
      { eastM: 0, northM: 0 },
      1.8 * ((7 * index) % SHIPS) - 18,
      900 + 150 * index,
    );
    return { shipClass, variant, ...at, headingDeg: 60 };
  });
  const state = createPatrolState({
    seed: 1,
    difficulty: 'cadet',
    scenario: { ...SCENARIOS.convoy, place: OFF_LOFOTEN, ships },
  });
  for (const ship of state.world.ships.slice(0, BURNING)) sinkShip(state.world, ship, []);
  return state;
}

/** Each frame runs the patrol as well as the eyepiece, at 1280 × 720 and full quality. */
export async function periscopeFigures(): Promise<Figure[]> {
  const browser = await launchChromium();
  try {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
    context.setDefaultTimeout(180_000);
    await meterFrames(context);
    const page = await context.newPage();
    await (await openTestStand(page, 'high')).sail(crowdedSea());
    await nextFrames(page, FRAMES / 3);
    const frames = await nextFrames(page, FRAMES);
    const name = `Periscope, ${SHIPS} ships and land`;
    return [
      {
        name: `${name}: script a frame, mean`,
        value: frames.reduce((sum, frame) => sum + frame.scriptMs, 0) / frames.length,
        unit: 'ms',
        target: { atMost: 4 },
      },
      {
        name: `${name}: draw calls, most`,
        value: Math.max(...frames.map((frame) => frame.drawCalls)),
        unit: '',
        target: { atMost: 60 },
      },
      {
        name: `${name}: triangles, most`,
        value: Math.max(...frames.map((frame) => frame.triangles)),
        unit: '',
        target: { atMost: 500_000 },
      },
    ];
  } finally {
    await browser.close();
  }
}
