import type { Order } from '../core/orders';
import { secondsToTicks } from '../core/units';
import { Recorder, type RecorderMemory } from '../replay/recorder';
import type { Replay } from '../replay/replay';
import type { Estimate } from '../replay/shipMeant';
import type { Command } from '../stations/commands';
import { createTeleprinter } from '../stations/radio/state';
import { contactNamed } from '../stations/sonar/contacts';
import { createWaterfall } from '../stations/sonar/state';
import type { View } from '../stations/state';
import type { WorldEvent } from '../world';
import type { PatrolState } from './patrolState';

const SNAPSHOT_TICKS = secondsToTicks(300);
/** A contact unheard for longer than this is only the sonarman's reckoning. */
const HEARD_TICKS = secondsToTicks(3);

/** Hand it to `startPatrol`. The truth that it holds comes out only as a whole replay. */
export interface Recording {
  /** Call once the stations have given a tick's orders, before its reports can change the TDC. */
  recordOrders(orders: readonly Order[]): void;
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
    teleprinter: createTeleprinter(stations.weather.place),
  };
  return JSON.parse(JSON.stringify({ world, stations: bare, training }));
}

/** Dragging the periscope gives a command at every frame, and only each tick's last one counts. */
function withoutOutdated(commands: readonly Command[]): readonly Command[] {
  return commands.filter(
    (command, at) => command.kind !== 'train-scope' || commands[at + 1]?.kind !== 'train-scope',
  );
}

function estimateOf({ fireControl: { tdc, target }, sonar, tick }: View): Estimate | null {
  if (!tdc.hasTarget) return null;
  const contact = contactNamed(sonar, target);
  const isHeard = contact !== undefined && tick - contact.heardTick <= HEARD_TICKS;
  return {
    target: { ...tdc.target },
    contact: target,
    heardDeg: isHeard ? contact.bearingDeg : null,
  };
}

export function startRecording(state: PatrolState, memory?: RecorderMemory): Recording {
  const { title, mode } = state.stations.mission;
  const recorder = new Recorder(state.world, { title, isRetake: mode === 'retake' }, memory);
  if (!memory) recorder.keepSnapshot(snapshotOf(state));
  let firedOn: Estimate | null = null;
  return {
    memory: recorder.memory,
    recordOrders(orders) {
      firedOn = orders.some(({ kind }) => kind === 'fire') ? estimateOf(state.stations) : null;
    },
    recordTick(commands, events) {
      const kept = commands.length > 1 ? withoutOutdated(commands) : commands;
      recorder.recordTick(kept, events, estimateOf(state.stations), firedOn);
      if (state.world.tick % SNAPSHOT_TICKS === 0) recorder.keepSnapshot(snapshotOf(state));
    },
    replay: () => recorder.replay(),
  };
}
