import type { Post } from '../../stations/post';
import type { Command } from '../../stations/commands';
import type { View } from '../../stations/state';
import type { ScenarioFile } from '../scenarios/schema';

/** What a step can go by, besides the view. */
export interface Evidence {
  /** The kinds of command given in this tick, spoken or by hand; "call" too, and the captain's notes. */
  given(kind: string): boolean;
  /** Since the exercise was last set up. */
  fired: number;
  sunk: number;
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
  done(view: View, evidence: Evidence): boolean;
}

export interface Exercise {
  /** Its ships are placed from wherever the boat is, as if she were at the origin, heading north. */
  scenario: Omit<ScenarioFile, 'title'>;
  /** The instructor puts the first ship's true solution in the TDC. */
  isSolved?: boolean;
  steps: readonly Step[];
}

export function kindsOf(commands: readonly Command[]): string[] {
  return commands.flatMap((command) => {
    if (command.kind === 'note') return command.what;
    return command.kind === 'call' ? ['call', command.command.kind] : command.kind;
  });
}
