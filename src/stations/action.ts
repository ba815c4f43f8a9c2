import type { DirectCommand, Impossibility } from './commands';
import type { Post } from './post';
import type { View } from './state';

/** Where the captain is. Each context has its own keys, and no two collide within one. */
export const CONTEXTS = ['walking', 'station', 'eyepiece'] as const;
export type Context = (typeof CONTEXTS)[number];

/** What the captain does with himself or with the game, rather than with the boat. */
export type Gesture =
  | { kind: 'go-to'; post: Post }
  | { kind: 'take-or-leave' }
  | { kind: 'swing-scope'; byDeg: number }
  | { kind: 'manual' }
  | { kind: 'skip-step' }
  | { kind: 'return-to-base' }
  | { kind: 'compress'; by: 1 | -1 }
  | { kind: 'run-on' }
  | { kind: 'wheel' }
  | { kind: 'pause' }
  | { kind: 'key-card' }
  | { kind: 'back' };

interface Described {
  id: string;
  label: string;
  /** A `KeyboardEvent.code`: the key's place, whatever the player's layout. */
  key?: string;
  /** Where the key works; everywhere, if not given. */
  contexts?: readonly Context[];
  /** In place of a key of its own, it takes another action's: at its own post, and while it has a use. */
  borrows?: { from: string; when(view: View): boolean };
  /** Holding the key or the control runs it on, in growing `steps`. */
  repeats?: boolean;
  /** Why it makes no sense just now. What a station cannot do is for its duties to say. */
  impossible?(view: View): Impossibility | null;
}

/** One thing that the player can do. Keys, wheel, hints, key card and controls derive from these. */
export type Action = Described &
  ({ command(view: View, steps: number): DirectCommand } | { gesture(steps: number): Gesture });

/** The walker has WASD, the arrows and Space to himself. */
export const NOT_WALKING: readonly Context[] = ['station', 'eyepiece'];
