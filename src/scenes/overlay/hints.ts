import { PALETTE } from '../../procedural/palette';
import type { Post } from '../../stations/post';
import { actionById, whyUnavailable } from '../../stations/actions';
import type { KeyNamer } from '../../stations/conn/presence';
import { STATION_NAMES } from '../../stations/crew/roster';
import { actionsOf, otherHelpOf, type Instrument } from '../../stations/panel';
import type { View } from '../../stations/state';
import type { TextRun } from './lettering';

function keyRuns(actionIds: readonly string[], keyName: KeyNamer): TextRun[] {
  return actionIds.flatMap((id) => keyName(id) ?? []).map((text) => ({ text, isKey: true }));
}

/** Text in which an action's id in braces stands for its key. */
export function withKeys(text: string, keyName: KeyNamer, colour: string): TextRun[] {
  return text.split(/\{(.+?)\}/).flatMap((piece, index): TextRun[] => {
    if (index % 2 === 1) return keyRuns([piece], keyName);
    // A stop or a comma would be a speck beside a key's cap, so a raised dot parts the sentences.
    const words = (index > 0 ? piece.replace(/^\. /, '· ').replace(/^[.,]/, '') : piece).trim();
    return words ? [{ text: words, colour }] : [];
  });
}

function handling(instrument: Instrument): string | undefined {
  if (instrument.kind === 'screen') return instrument.hint;
  if (instrument.kind === 'crank' || instrument.kind === 'yoke') return 'Drag sideways, or scroll';
  return instrument.kind === 'gauge' && instrument.setting
    ? 'Click, drag or scroll to order'
    : undefined;
}

/** A control's name and keys, and under them how to work it or why it will not work. */
export function instrumentHint(instrument: Instrument, view: View, keyName: KeyNamer): TextRun[][] {
  const action = 'action' in instrument ? actionById(instrument.action) : undefined;
  const name = action?.label ?? instrument.name ?? instrument.legend;
  if (!name) return [];
  const help = otherHelpOf(instrument, view);
  const title = [{ text: name }, ...keyRuns(help?.actions ?? actionsOf(instrument), keyName)];
  const reason = action && whyUnavailable(action, view);
  if (reason) return [title, [{ text: reason, colour: PALETTE.alarm }]];
  const advice = help?.hint ?? handling(instrument);
  return advice ? [title, [{ text: advice, colour: PALETTE.dimChalk }]] : [title];
}

/** E takes the post that the captain faces; one that he only points at has its own key. */
export function postHint(post: Post, keyName: KeyNamer, isFaced: boolean): TextRun[][] {
  const name = post === 'periscope' ? 'Periscope' : STATION_NAMES[post];
  const keys = keyRuns([isFaced ? 'take-or-leave' : `go-${post}`], keyName);
  return [[{ text: name }, ...keys, { text: 'or click', colour: PALETTE.dimChalk }]];
}
