import type { Migration, Part } from './migration';
import { TO_VERSION_2 } from './toVersion2';

/** The first lifts version 1 to version 2, and so on. */
const CHAIN: readonly Migration[] = [TO_VERSION_2];

/** The version of all that is stored today: saves, replays, records and exports. */
export const FORMAT_VERSION = CHAIN.length + 1;

export function isReadableVersion(version: unknown): version is number {
  return Number.isInteger(version) && Number(version) >= 1 && Number(version) <= FORMAT_VERSION;
}

/** Brings a part that was stored at some version up to today's shape. */
export function lift(part: Part, stored: unknown, version: number): unknown {
  const steps = CHAIN.slice(version - 1).flatMap((migration) => migration[part] ?? []);
  return steps.reduce((old, step) => step(old), stored);
}

export type TimedCommand = [tick: number, command: unknown];

export function liftCommands(commands: TimedCommand[], version: number): TimedCommand[] {
  return commands.map(([tick, command]) => [tick, lift('command', command, version)]);
}

/** The parts of a recording that only the rules can read. */
export interface Rerunnable {
  commands: TimedCommand[];
  snapshots: { tick: number; state: unknown }[];
}

export function liftRerunnable({ commands, snapshots }: Rerunnable, version: number): Rerunnable {
  return {
    commands: liftCommands(commands, version),
    snapshots: snapshots.map(({ tick, state }) => ({ tick, state: lift('state', state, version) })),
  };
}
