import { actionById, contextAt, keyContexts, whyUnavailable } from '../../src/stations/actions';
import { nextStep } from '../../src/stations/advice/nextStep';
import type { Command } from '../../src/stations/commands';
import type { Post } from '../../src/stations/post';
import type { View } from '../../src/stations/state';
import { PlayerInput } from '../../src/ui/input/playerInput';

/**
 * Knows nothing of the game. Every few seconds he reads the advice line and presses the first key
 * on it, wherever he stands. He notes each key that would not have done what the line said.
 */
export function createNewcomer(view: View, start: Post | null, readingS = 3) {
  const input = new PlayerInput(view, () => null);
  const commands: Command[] = [];
  const read: { timeS: number; text: string }[] = [];
  const falsehoods = new Set<string>();
  input.commands$.subscribe((command) => commands.push(command));
  input.goTo(start);

  function press(text: string) {
    const { post } = input.presence;
    const [, id] = /\{(.+?)\}/.exec(text) ?? [];
    if (!id) return;
    const action = actionById(id);
    const hasKey = action.key && keyContexts(action).includes(contextAt(post));
    const fault = !hasKey || id === `go-${post}` ? 'wrong key' : whyUnavailable(action, view);
    if (fault) falsehoods.add(`At ${post}, "${text}": ${fault}`);
    else input.perform(action);
  }

  function captain(): Command[] {
    const timeS = view.tick / 10;
    const text = timeS % readingS === 0 && nextStep(view, input.presence.post);
    if (text && text !== read.at(-1)?.text) read.push({ timeS, text });
    if (text) press(text);
    return commands.splice(0);
  }
  return { captain, read, falsehoods };
}
