import { separationDeg, wrapDeg } from '../../src/core/angles';
import { DEPTH } from '../../src/core/tuning/boat';
import type { Captain } from '../../src/game/captains/captain';
import { CHAPTERS } from '../../src/game/training/syllabus';
import type { Command, Note } from '../../src/stations/commands';
import { objectionTo } from '../../src/stations/obey';
import { splitPictureText } from '../../src/stations/periscope/splitImage';
import type { Tool } from '../../src/stations/plot/state';
import { heldContacts } from '../../src/stations/sonar/contacts';
import type { View } from '../../src/stations/state';

type Response = (view: View, readS: number) => Command[];

const note = (what: Note['what']): Command => ({ kind: 'note', what });
const once =
  (...commands: Command[]): Response =>
  (_view, readS) =>
    readS === 0 ? commands : [];
const always =
  (...commands: Command[]): Response =>
  () =>
    commands;
const turn =
  (byDeg: number): Response =>
  ({ boat }, readS) =>
    readS === 0 ? [{ kind: 'course', courseDeg: wrapDeg(boat.headingDeg + byDeg) }] : [];

const plot =
  (tool: Tool, ...offsetsM: number[][]): Response =>
  (view, readS) =>
    once(
      { kind: 'plot-tool', tool },
      ...offsetsM.map(([eastM, northM]): Command => {
        const at = { eastM: view.boat.eastM + eastM, northM: view.boat.northM + northM };
        return { kind: 'plot-point', at };
      }),
    )(view, readS);

const lockAndMark: Response = (view) =>
  view.sonar.locked ? [{ kind: 'mark' }] : [{ kind: 'next-contact', by: 1 }];
const toPeriscopeDepth: Response = ({ boat }) =>
  boat.blowing ? [] : [{ kind: 'depth', depthM: DEPTH.periscopeM }];

/** Marks, pings, solves and fires, and does it all again every two and a half minutes. */
function attack(view: View, readS: number): Command[] {
  const moves: Record<number, Command[]> = {
    0: lockAndMark(view, 0),
    1: [{ kind: 'mark' }, { kind: 'ping' }],
    6: [{ kind: 'auto-solve' }],
    7: [{ kind: 'salvo' }],
  };
  return moves[readS % 150] ?? [];
}

function markThroughScope(view: View): Command[] {
  const ship = view.periscope.optics?.ships.at(0);
  if (!ship) return [];
  const isCentred = separationDeg(view.periscope.bearingDeg, ship.bearingDeg) < 1;
  return [
    { kind: 'train-scope', bearingDeg: ship.bearingDeg },
    ...(isCentred ? [{ kind: 'scope-mark' } as const] : []),
  ];
}

/** What the trainee does about each step, by its id. A step that is not here only needs waiting for. */
const RESPONSES: Readonly<Record<string, Response>> = {
  'first-fire': once({ kind: 'salvo' }),
  'first-hit': (_view, readS) => (readS > 0 && readS % 100 === 0 ? [{ kind: 'salvo' }] : []),
  'first-sinking': (_view, readS) => (readS > 20 ? [note('left-station')] : []),
  walk: always(note('walked')),
  take: always(note('took-station')),
  leave: always(note('left-station')),
  call: once({ kind: 'call', command: { kind: 'ring', by: 1 } }),
  wheel: once(note('used-wheel'), {
    kind: 'call',
    command: { kind: 'telegraph', setting: 'slow' },
  }),
  telegraph: once({ kind: 'telegraph', setting: 'half' }),
  rudder: once({ kind: 'rudder', angleDeg: 15 }),
  course: turn(30),
  dive: once({ kind: 'depth', depthM: 55 }),
  blow: once({ kind: 'blow' }),
  slow: once({ kind: 'telegraph', setting: 'slow' }),
  settle: toPeriscopeDepth,
  snorkel: always({ kind: 'mast', mast: 'snorkel', raised: true }),
  air: once({ kind: 'mast', mast: 'snorkel', raised: false }),
  lock: always({ kind: 'next-contact', by: 1 }),
  mark: lockAndMark,
  'second-leg': turn(60),
  ping: (view, readS) => (readS % 15 === 0 ? [...lockAndMark(view, 0), { kind: 'ping' }] : []),
  solve: always({ kind: 'auto-solve' }),
  fire: always({ kind: 'salvo' }),
  wire: (view, readS) =>
    view.boat.wires.length > 0
      ? [
          { kind: 'nudge-fish', by: 1 },
          { kind: 'nudge-fish', by: -1 },
        ]
      : attack(view, readS),
  sink: (view, readS) => (readS < 150 ? [] : attack(view, readS)),
  'scope-depth': toPeriscopeDepth,
  look: always(note('at-eyepiece'), { kind: 'mast', mast: 'scope', raised: true }),
  power: ({ periscope: { optics, highPower } }) => [
    { kind: 'train-scope', bearingDeg: optics?.ships.at(0)?.bearingDeg ?? 0 },
    ...(highPower ? [] : [{ kind: 'scope-power' } as const]),
  ],
  stadimeter: markThroughScope,
  exposure: once({ kind: 'mast', mast: 'scope', raised: false }),
  cripple: once({ kind: 'fire-tube', tube: 0 }),
  'look-again': (view, readS) =>
    readS < 20 ? [{ kind: 'mast', mast: 'scope', raised: true }] : markThroughScope(view),
  'slow-tdc': once({ kind: 'tdc-set', row: 'speed', value: 2 }),
  finish: (view, readS) => (readS % 100 === 5 ? [{ kind: 'salvo' }] : markThroughScope(view)),
  rain: always({ kind: 'next-contact', by: 1 }),
  provoke: once({ kind: 'ping' }),
  layer: once({ kind: 'best-depth', to: 'hide' }),
  decoy: once({ kind: 'noisemaker' }),
  silent: once({ kind: 'silent-running', on: true }),
  party: always({ kind: 'repair-first', system: 'rudder' }),
  sprint: once({ kind: 'telegraph', setting: 'full' }),
  dodge: once({ kind: 'rudder', angleDeg: 30 }, { kind: 'depth', depthM: 70 }),
  'run-on': once({ kind: 'rudder', angleDeg: 0 }),
  find: lockAndMark,
  'run-depth': once({ kind: 'tdc-set', row: 'run-depth', value: 60 }),
  kill: attack,
  'water-page': once({ kind: 'sonar-page' }),
  probe: once({ kind: 'probe' }),
  'water-view': once({ kind: 'water-view', show: 'hearing' }),
  hide: once({ kind: 'best-depth', to: 'hide' }),
  'lock-for-lines': always({ kind: 'next-contact', by: 1 }),
  'lock-for-turns': always({ kind: 'next-contact', by: 1 }),
  'narrowband-page': always({ kind: 'sonar-page' }),
  'turns-page': always({ kind: 'sonar-page' }),
  'book-page': always({ kind: 'sonar-page' }),
  'track-line': always({ kind: 'hop-cursor', by: -1 }, { kind: 'enter-cursor' }),
  'name-her': always({ kind: 'hop-cursor', by: -1 }, { kind: 'enter-cursor' }),
  comb: always({ kind: 'hop-cursor', by: 1 }),
  count: always({ kind: 'waterfall-speed' }, { kind: 'enter-cursor' }),
  'send-speed': always({ kind: 'send-speed' }),
  'plot-pad': once({ kind: 'plot-pad' }),
  dividers: plot('dividers', [0, 0], [500, 500]),
  waypoints: plot('waypoint', [0, 400], [400, 400]),
  'send-contact': ({ sonar }) => [{ kind: 'send-contact', name: heldContacts(sonar)[0].name }],
  intercept: turn(20),
  'split-depth': toPeriscopeDepth,
  'split-in': ({ periscope: { highPower, split, optics } }) => [
    { kind: 'mast', mast: 'scope', raised: true },
    { kind: 'train-scope', bearingDeg: optics?.ships.at(0)?.bearingDeg ?? 0 },
    ...(highPower ? [] : [{ kind: 'scope-power' } as const]),
    ...(split.isIn ? [] : [{ kind: 'split-image' } as const]),
  ],
  'split-class': once({ kind: 'set-split', shipClass: 'tanker' }),
  'split-mark'(view) {
    const picture = splitPictureText(view);
    if (!picture.includes('well')) return [{ kind: 'read-split' }];
    return [{ kind: 'nudge-split', steps: picture.includes('above') ? -8 : 8 }];
  },
  'bow-angle': always({ kind: 'set-split', bowAngleDeg: -60 }, { kind: 'call-bow-angle' }),
};

const STEPS = Object.values(CHAPTERS).flatMap(({ exercises }) =>
  exercises.flatMap(({ steps }) => steps),
);

/** Reads the coxswain's card and does as it says, or skips every step. */
export function createTrainee(skipsAll = false): Captain {
  let card = { text: '', readS: 0 };
  return (view) => {
    const text = view.lesson?.text ?? '';
    card = { text, readS: text === card.text ? card.readS + 1 : 0 };
    const step = STEPS.find((each) => each.text === text);
    if (!step) return [];
    if (skipsAll) return [note('skip-step')];
    const commands = RESPONSES[step.id]?.(view, card.readS) ?? [];
    return commands.filter(
      (command) =>
        command.kind === 'note' || command.kind === 'call' || objectionTo(view, command) === null,
    );
  };
}
