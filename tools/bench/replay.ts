import { gzipSync } from 'node:zlib';
import { createPatrolState, SCENARIOS, startRecording, takeCommand } from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { sailHeadless } from '../../src/game/headless';
import { decodeReplay, encodeReplay } from '../../src/replay/format';
import { Playback } from '../../src/replay/playback';
import type { Replay } from '../../src/replay/replay';
import { replayFile } from '../../src/ui/storage/replays';
import { nextFrames } from '../browser/frameMeter';
import { withMeteredGame } from '../browser/meteredGame';
import { buildIfStale } from '../project/bundle';
import type { Figure } from './figure';
import { mean, most } from './frames';
import { cpuMs } from './measure';

const HALF_HOUR_S = 1800;
const LONG_S = 5 * 3600;
const SEEKS = 2000;

/** The first seed on which the ace is still at sea after five hours, among ever larger convoys. */
function longReplay(): Replay {
  for (let seed = 1; ; seed++) {
    const state = createPatrolState({ seed, difficulty: 'cadet', scenario: SCENARIOS.endless });
    const recording = startRecording(state);
    if (sailHeadless(state, CAPTAINS.ace(), LONG_S, undefined, recording).outcome === 'at-sea')
      return recording.replay();
  }
}

function mbPerHalfHour(replay: Replay): number {
  return gzipSync(encodeReplay(replay)).length / 1e6 / (LONG_S / HALF_HOUR_S);
}

async function tableFigures(replay: Replay): Promise<Figure[]> {
  await buildIfStale();
  const buffer = Buffer.from(await (await replayFile(replay)).arrayBuffer());
  return withMeteredGame(async ({ player, open }) => {
    const { page } = player;
    await open('');
    await player.choose('Replays');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByText('Open a file').click(),
    ]);
    await chooser.setFiles({ name: 'long.replay.json.gz', mimeType: 'application/gzip', buffer });
    await page.getByLabel('Time').fill(String(0.8 * LONG_S));
    for (let press = 0; press < 3; press++) await page.keyboard.press('Equal');
    await player.frames(1000);
    const frames = await nextFrames(page, 400);
    return [
      {
        name: 'At ×60: script a frame, mean',
        value: mean(frames, 'scriptMs'),
        unit: 'ms',
        target: { atMost: 4 },
      },
      {
        name: 'At ×60: draw calls, most',
        value: most(frames, 'drawCalls'),
        unit: '',
        target: { atMost: 60 },
      },
      {
        name: 'At ×60: triangles, most',
        value: most(frames, 'triangles'),
        unit: '',
        target: { atMost: 500_000 },
      },
    ];
  });
}

export async function replayFigures(): Promise<Figure[]> {
  const replay = longReplay();
  const playback = new Playback(replay);
  const seekingMs = cpuMs(() => {
    for (let seek = 0; seek < SEEKS; seek++) {
      const timeS = ((seek * 0.618) % 1) * LONG_S;
      playback.bodiesAt(timeS);
      playback.believedAt(timeS);
      playback.eventsBetween(timeS - 60, timeS);
    }
  });
  const text = encodeReplay(replay);
  return [
    {
      name: 'Tracks and events, a half hour',
      value: mbPerHalfHour({ ...replay, commands: [], snapshots: [] }),
      unit: 'MB',
      target: { atMost: 0.05 },
      baseline: { name: 'Silent Solution, as stated', value: 0.1 },
    },
    {
      name: 'Whole file, a half hour',
      value: mbPerHalfHour(replay),
      unit: 'MB',
      target: { atMost: 0.5 },
    },
    { name: 'A seek in five hours', value: seekingMs / SEEKS, unit: 'ms', target: { atMost: 4 } },
    { name: 'Reading five hours', value: cpuMs(() => decodeReplay(text)), unit: 'ms' },
    {
      name: 'Taking command, at worst',
      value: cpuMs(() => takeCommand(replay, LONG_S - 1)),
      unit: 'ms',
    },
    ...(await tableFigures(replay)),
  ];
}
