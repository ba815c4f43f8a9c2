import type { ShipClass } from '../../core/reports';
import type { Post } from '../post';

export type Objective =
  | { kind: 'tonnage'; grt: number }
  | { kind: 'sink'; shipClass: ShipClass; count: number }
  | { kind: 'survive'; minutes: number };

export interface Mission {
  /** A retake was taken over from a replay, and counts for nothing. */
  mode: 'endless' | 'scenario' | 'campaign' | 'training' | 'retake';
  title: string;
  objectives: Objective[];
  /** How many convoys there will be; null for no end. */
  waves: number | null;
  /** Flag has said that the boat may come home. */
  isRecalled: boolean;
}

export const ENDLESS_MISSION: Readonly<Mission> = {
  mode: 'endless',
  title: 'Endless patrol',
  objectives: [],
  waves: null,
  isRecalled: false,
};

/** What the coxswain's card says just now. An action's id in braces stands for its key. */
export interface Lesson {
  heading: string;
  text: string;
  /** Where the task is done, and the instrument that glows. */
  post: Post | null;
  glow: string | null;
}
