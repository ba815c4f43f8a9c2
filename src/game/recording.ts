import { secondsToTicks } from '../core/units';
import { Recorder, type RecorderMemory } from '../replay/recorder';
import type { Replay } from '../replay/replay';
import type { Command } from '../stations/commands';
import { createTeleprinter } from '../stations/radio/state';
import { createWaterfall } from '../stations/sonar/state';
import type { WorldEvent } from '../world';
import type { PatrolState } from './patrolState';

const SNAPSHOT_TICKS = secondsToTicks(300);

/** Hand it to `startPatrol`. The truth that it holds comes out only as a whole replay. */
export interface Recording {
  recordTick(commands: readonly Command[], events: readonly WorldEvent[]): void;
  replay(): Replay;
  /** For a save: `startRecording` takes it back. */
  memory: RecorderMemory;
}

/** A copy without what only screens read, which is most of a state's size. */
function snapshotOf({ world, stations, training }: PatrolState): PatrolState {
  const { sonar, plot } = stations;
  const waterfall = { ...sonar.waterfall, rolls: createWaterfall().rolls };
  const bare = {
    ...stations,
    sonar: { ...sonar, waterfall, log: [] },
    plot: { ...plot, track: [] },
    teleprinter: createTeleprinter(),
  };
  return JSON.parse(JSON.stringify({ world, stations: bare, training }));
}

/** Dragging the periscope gives a command at every frame, and only each tick's last one counts. */
function withoutOutdated(commands: readonly Command[]): readonly Command[] {
  return commands.filter(
    (command, at) => command.kind !== 'train-scope' || commands[at + 1]?.kind !== 'train-scope',
  );
}

export function startRecording(state: PatrolState, memory?: RecorderMemory): Recording {
  const { title, mode } = state.stations.mission;
  const recorder = new Recorder(state.world, { title, isRetake: mode === 'retake' }, memory);
  if (!memory) recorder.keepSnapshot(snapshotOf(state));
  return {
    memory: recorder.memory,
    recordTick(commands, events) {
      const { tdc, target: contact } = state.stations.fireControl;
      const estimate = tdc.hasTarget ? { target: tdc.target, contact } : null;
      recorder.recordTick(
        commands.length > 1 ? withoutOutdated(commands) : commands,
        events,
        estimate,
      );
      if (state.world.tick % SNAPSHOT_TICKS === 0) recorder.keepSnapshot(snapshotOf(state));
    },
    replay: () => recorder.replay(),
  };
}
