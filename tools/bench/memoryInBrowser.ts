import { nextFrames } from '../browser/frameMeter';
import type { MeteredGame } from '../browser/meteredGame';
import type { Player } from '../browser/player';
import { returnToTitle } from '../browser/returnToTitle';
import type { Figure } from './figure';
import { meterMemory } from './memoryMeter';

/** The first laps load each scene's code, and compile it. */
const WARMING_LAPS = 2;
const LAPS = 3;
/** The engine goes on compiling hot code, which adds about half of this. */
const HEAP_DRIFT_MB = 3;

/** The choices that lead from the title to each scene, and what shows that it has opened. */
const VISITS: readonly [choices: string[], shown: string][] = [
  [['Scenarios', 'First attack', 'Sail'], '.hud'],
  [['Replays', 'Watch a demonstration'], 'main.table'],
  [['The Hunt', 'New hunt'], 'main.hunt'],
  [['Models'], '[data-triangles]'],
];
/** There and back, and to the periscope. */
const CHANGES_A_LAP = 2 * VISITS.length + 1;

async function visitEveryScene(player: Player): Promise<void> {
  for (const [choices, shown] of VISITS) {
    for (const label of choices) await player.choose(label);
    await player.page.locator(shown).waitFor({ state: 'attached' });
    await nextFrames(player.page, 20);
    if (shown === '.hud') {
      await player.press('go-periscope');
      await player.frames(2000);
    }
    await returnToTitle(player);
  }
  await player.frames(1000);
}

export async function sceneChangeFigures({ player, open }: MeteredGame): Promise<Figure[]> {
  const readHoldings = await meterMemory(player.page);
  await open('seed=1');
  for (let lap = 0; lap < WARMING_LAPS; lap++) await visitEveryScene(player);
  const before = await readHoldings();
  for (let lap = 0; lap < LAPS; lap++) await visitEveryScene(player);
  const after = await readHoldings();

  const over = `growth over ${LAPS * CHANGES_A_LAP} scene changes`;
  return [
    { name: 'Heap and array buffers at the title', value: before.heapMb, unit: 'MB' },
    {
      name: `Heap and array buffers: ${over}`,
      value: after.heapMb - before.heapMb,
      unit: 'MB',
      target: { atMost: HEAP_DRIFT_MB },
    },
    ...Object.entries(before.counts).map(([kind, count]) => ({
      name: `${kind} (${count}): growth`,
      value: after.counts[kind] - count,
      unit: '',
      target: { atMost: 0 },
    })),
  ];
}
