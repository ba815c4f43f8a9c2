import { createStream, drawChance, drawOne, drawUniform } from '../../src/core/random';
import { STATION_IDS } from '../../src/core/stationIds';
import type { Captain } from '../../src/game/captains/captain';
import { PanelPointer } from '../../src/scenes/panels/panelPointer';
import { ACTIONS, actionById, commandFrom } from '../../src/stations/actions';
import type { Action } from '../../src/stations/action';
import type { Post } from '../../src/stations/post';
import type { Command } from '../../src/stations/commands';
import type { PlateMm } from '../../src/stations/panel';
import { PANELS } from '../../src/stations/panels';
import type { View } from '../../src/stations/state';

const POSTS: readonly (Post | null)[] = [...STATION_IDS, 'periscope', null];
const NOTES = ['walked', 'took-station', 'left-station', 'at-eyepiece', 'used-wheel'] as const;
const STRAY_MM = 120;

/** Gives orders from the whole action table, and presses, drags and scrolls on every panel, at random. */
export function randomCaptain(seed: number, ordersPerS: number): Captain {
  const stream = createStream(seed, 'random captain');
  const pointer = new PanelPointer();

  function commandsFor(action: Action, post: Post | null, view: View): Command[] {
    if (!('command' in action) || action.impossible?.(view)) return [];
    return [commandFrom(action, post, view, action.repeats ? drawOne(stream, [1, 2, 10]) : 1)];
  }

  function touchPanel(view: View): Command[] {
    const station = drawOne(stream, STATION_IDS);
    const [xMm, yMm] = drawOne(stream, PANELS[station].instruments).atMm;
    const near = (): PlateMm => {
      const strayMm = STRAY_MM * drawUniform(stream);
      return [
        xMm + drawUniform(stream, -strayMm, strayMm),
        yMm + drawUniform(stream, -strayMm, strayMm),
      ];
    };
    const commands: Command[] = [];
    const listening = pointer.inputs$.subscribe(({ intent }) => {
      if ('command' in intent) commands.push(intent.command);
      else commands.push(...commandsFor(actionById(intent.actionId), station, view));
    });
    pointer.press(station, near(), view);
    pointer.move(station, near(), view);
    pointer.release();
    pointer.scroll(drawOne(stream, [-3, -1, 1, 3]), view);
    listening.unsubscribe();
    return commands;
  }

  function order(view: View): Command[] {
    if (drawChance(stream, 0.3)) return touchPanel(view);
    if (drawChance(stream, 0.05))
      return [{ kind: 'train-scope', bearingDeg: drawUniform(stream, 0, 360) }];
    if (view.lesson && drawChance(stream, 0.1))
      return [{ kind: 'note', what: drawOne(stream, [...NOTES, 'skip-step']) }];
    return commandsFor(drawOne(stream, ACTIONS), drawOne(stream, POSTS), view);
  }

  return (view) => {
    const count = Math.floor(2 * ordersPerS * drawUniform(stream) + drawUniform(stream));
    return Array.from({ length: count }, () => order(view)).flat();
  };
}
