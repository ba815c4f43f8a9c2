import type { Context } from '../../stations/action';
import { ACTIONS, keyContexts, keyHolderOf } from '../../stations/actions';
import { TABLE_CONTROLS } from '../replay/controls';
import { mainKeyOf, nameOfKey, type Layout } from './keyNames';

interface Move {
  label: string;
  key: string;
  forward?: number;
  right?: number;
  turn?: number;
  tilt?: number;
}

/** What the walker does with the keys that are his. */
export const WALKER_MOVES: Readonly<Record<string, Move>> = {
  'walk-forward': { label: 'Walk forward', key: 'KeyW', forward: 1 },
  'walk-left': { label: 'Step left', key: 'KeyA', right: -1 },
  'walk-back': { label: 'Walk back', key: 'KeyS', forward: -1 },
  'walk-right': { label: 'Step right', key: 'KeyD', right: 1 },
  'look-up': { label: 'Look up', key: 'ArrowUp', tilt: 1 },
  'look-left': { label: 'Look left', key: 'ArrowLeft', turn: -1 },
  'look-down': { label: 'Look down', key: 'ArrowDown', tilt: -1 },
  'look-right': { label: 'Look right', key: 'ArrowRight', turn: 1 },
};

const MOVE_IDS = Object.keys(WALKER_MOVES);
export const WALK_IDS = MOVE_IDS.filter((id) => id.startsWith('walk-'));
export const LOOK_IDS = MOVE_IDS.filter((id) => id.startsWith('look-'));

type KeyContext = Context | 'table';

interface Binding {
  id: string;
  label: string;
  key: string;
  contexts: readonly KeyContext[];
}

const DEFAULTS: readonly Binding[] = [
  ...Object.entries(WALKER_MOVES).map(([id, { label, key }]): Binding => ({
    id,
    label,
    key,
    contexts: ['walking'],
  })),
  ...ACTIONS.flatMap(({ key, ...action }) =>
    key ? { id: action.id, label: action.label, key, contexts: keyContexts(action) } : [],
  ),
  ...Object.entries(TABLE_CONTROLS).flatMap(([name, control]): Binding[] =>
    'key' in control
      ? [
          {
            id: `table-${name}`,
            label: `Replay: ${control.label}`,
            key: control.key,
            contexts: ['table'],
          },
        ]
      : [],
  ),
];

/** The game's three fixed keys, the browser's own, and those that only make chords. */
const UNBINDABLE =
  /^(Escape|F1|KeyP|F5|F11|F12|Tab|Unidentified|(Shift|Control|Alt|Meta|OS)(Left|Right)|)$/;

export const canBind = (code: string): boolean => !UNBINDABLE.test(code);

export const BINDABLES = DEFAULTS.filter(({ key }) => canBind(key));

const overlap = (first: Binding, second: Binding): boolean =>
  first.contexts.some((context) => second.contexts.includes(context));

/** Keys are bound by their place on the keyboard, and named as the player's own layout has them. */
export class Bindings {
  private bound = DEFAULTS;

  constructor(private readonly layout: Layout) {}

  /** Takes stored keys one swap at a time, so that no set of them can leave two in collision. */
  adopt(keys: Readonly<Record<string, string>>): void {
    this.bound = DEFAULTS;
    const wanted = BINDABLES.map(({ id, key }) => ({
      id,
      key: Object.hasOwn(keys, id) && canBind(keys[id]) ? keys[id] : key,
    }));
    const stated = this.bound.map((binding) => ({
      ...binding,
      ...wanted.find(({ id }) => id === binding.id),
    }));
    const isSound = stated.every(
      (first) =>
        !stated.some(
          (second) => first !== second && first.key === second.key && overlap(first, second),
        ),
    );
    if (isSound) this.bound = stated;
    else
      for (const { id, key } of wanted.filter((each) => Object.hasOwn(keys, each.id)))
        this.bound = this.swapped(id, key);
  }

  /** The keys to store for a change, and the labels of the other actions that it moves. */
  rebound(id: string, code: string): { keys: Record<string, string>; swapped: string[] } {
    const bound = this.swapped(id, code);
    const changed = bound.filter(({ key }, index) => key !== DEFAULTS[index].key);
    const moved = bound.filter(
      (binding, index) => binding.id !== id && binding.key !== this.bound[index].key,
    );
    return {
      keys: Object.fromEntries(changed.map((binding) => [binding.id, binding.key])),
      swapped: moved.map(({ label }) => label),
    };
  }

  /** A key of the numpad does as its twin does, unless it has been given something of its own. */
  idFor(code: string, context: KeyContext): string | undefined {
    const boundTo = (wanted: string): Binding | undefined =>
      this.bound.find(({ key, contexts }) => key === wanted && contexts.includes(context));
    return (boundTo(code) ?? boundTo(mainKeyOf(code)))?.id;
  }

  nameOf(code: string): string {
    return nameOfKey(code, this.layout);
  }

  /** "walk" names the four walking keys together. */
  readonly keyName = (id: string): string | null => {
    if (id === 'walk') return WALK_IDS.map(this.keyName).join(' ');
    const binding = this.bound.find((each) => each.id === keyHolderOf(id));
    return binding ? this.nameOf(binding.key) : null;
  };

  /** Whatever a moved binding would collide with moves too, the other way, and so on down the chain. */
  private swapped(id: string, code: string): Binding[] {
    const chain = this.bound.filter((binding) => binding.id === id);
    const pair = [chain[0].key, code];
    for (const link of chain) {
      chain.push(
        ...this.bound.filter(
          (other) => pair.includes(other.key) && !chain.includes(other) && overlap(link, other),
        ),
      );
    }
    return this.bound.map((binding) =>
      chain.includes(binding) ? { ...binding, key: pair[binding.key === code ? 0 : 1] } : binding,
    );
  }
}
