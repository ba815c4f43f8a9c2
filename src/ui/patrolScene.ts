import type { Observable } from 'rxjs';
import type { StationId } from '../core/stationIds';
import type { Patrol } from '../game';
import type { Post } from '../stations/post';
import type { Comfort } from '../stations/conn/comfort';
import type { Intent, KeyNamer, Presence, ViewPx } from '../stations/conn/presence';
import type { Listener } from './audio/placement';
import type { RoomSound } from './audio/soundscape';

/** What menus and input need of the 3D scene. `main.ts` hands it to them. */
export interface PatrolScene {
  intents$: Observable<Intent>;
  noises$: Observable<{ sound: RoomSound; at?: StationId }>;
  /** Null once the captain can walk, or else the error that stops him. */
  walkerFailure: Promise<string | null>;
  /** Shows this patrol from now on, with the captain at the conn. */
  follow(patrol: Patrol, keyName: KeyNamer, comfort: Readonly<Comfort>): void;
  /** Without a presence, it draws the room as the title's backdrop. True once all is loaded. */
  draw(presence: Presence | null, dtS: number, sinceTickS: number): boolean;
  ears(): Pick<Listener, 'positionM' | 'yawDeg'>;
  look(rightDeg: number, downDeg: number): void;
  /** The post under a point, or with none, the one that the captain faces or stands at. */
  postAt(pointerPx: ViewPx | null): Post | null;
  press(pointerPx: ViewPx): void;
  move(pointerPx: ViewPx): void;
  release(): void;
  scroll(steps: number): void;
  /** How far the eyepiece's picture turns for a drag across the whole height of the view. */
  scopeFieldDeg(): number;
}
