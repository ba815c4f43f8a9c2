import type { Point, Position, Velocity } from '../../core/geometry';
import type { CLUE_ERRORS } from '../../core/tuning/enemies';

/** Where an enemy thinks the boat was at one moment, and how far out that may be. */
export interface Fix extends Position, Velocity {
  errorM: number;
  atS: number;
}

/** One clue: a fix, the kind of thing that gave it, and the place from which it was judged. */
export interface Lead extends Fix {
  kind: keyof typeof CLUE_ERRORS;
  from: Point;
}
