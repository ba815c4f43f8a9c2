import type { Command, DirectCommand, Note } from '../../stations/commands';
import { objectionTo } from '../../stations/obey';
import type { Post } from '../../stations/post';
import type { View } from '../../stations/state';
import type { ScenarioFile } from '../scenarios/schema';

export type Deed = DirectCommand['kind'] | Note['what'] | 'ring-up' | 'ring-slow';

/** What a step can go by, besides the view. */
export interface Evidence {
  /** The kinds of command that the crew accepts in this tick, spoken or by hand, and the captain's notes. */
  given(kind: Deed): boolean;
  /** This and the next four count from when the exercise was last set up. */
  hasGiven(...kinds: Deed[]): boolean;
  fired: number;
  sunk: number;
  hasHit: boolean;
  turnedDeg: number;
  /** Since this step came up. */
  stepS: number;
}

export interface Step {
  id: string;
  /** An action's id in braces stands for its key. */
  text: string;
  post?: Post;
  /** The instrument that glows. */
  glow?: string;
  /** It is true of the boat at other times too, so doing it early does not count. */
  inTurn?: boolean;
  /** It can be done with the exercise's ships sunk or gone, so they are not set up again. */
  needsNoShips?: boolean;
  /** Something that the instructor does to the boat as the step comes up. */
  opens?: 'damage' | 'torpedo';
  /** It asks only for patience, so it earns no praise. */
  isWait?: boolean;
  /** The moment for it has gone by, and the exercise must be set up again. */
  isMissed?(view: View, evidence: Evidence): boolean;
  done(view: View, evidence: Evidence): boolean;
}

export interface Exercise {
  /** Its ships are placed from wherever the boat is, as if she were at the origin, heading north. */
  scenario: Omit<ScenarioFile, 'title'>;
  /** The silhouette, and so the named class, of its ships. Drawn from the seed if absent. */
  variant?: number;
  /** The instructor puts the first ship's true solution in the TDC. */
  isSolved?: boolean;
  steps: readonly Step[];
}

/** An order that will be refused is no deed. */
export function deedsOf(view: View, commands: readonly Command[]): Deed[] {
  return commands.flatMap((given): Deed[] => {
    if (given.kind === 'note') return [given.what];
    const command = given.kind === 'call' ? given.command : given;
    if (objectionTo(view, command) !== null) return [];
    if (command.kind === 'ring' && command.by > 0) return ['ring-up'];
    if (command.kind === 'telegraph' && command.setting === 'slow') return ['ring-slow'];
    return [command.kind];
  });
}
