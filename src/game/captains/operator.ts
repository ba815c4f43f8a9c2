import type { Command } from '../../stations/commands';
import { sinceS } from '../../stations/elapsed';
import { peaksNow } from '../../stations/sonar/analyser';
import { lockedContact } from '../../stations/sonar/contacts';
import { countScrew, likeliestClass } from '../../stations/sonar/matching';
import type { Contact, ScrewCount, SonarPage } from '../../stations/sonar/state';
import type { View } from '../../stations/state';

const SURE = 0.8;
const RECOUNT = { soonestS: 6, latestS: 120, changedShare: 0.025 } as const;
/** With no class after so many seconds on her, he takes the next longer integration. */
const PATIENCE_S = [8, 32];

const onPage = (page: SonarPage, setting: Command): Command[] => [
  { kind: 'show-page', page },
  setting,
  { kind: 'enter-cursor' },
];

function wantsCount(view: View, { turns }: Contact, count: ScrewCount): boolean {
  if (turns?.by !== 'captain') return true;
  const hasChanged =
    Math.abs(count.turnsPerMinute / turns.turnsPerMinute - 1) > RECOUNT.changedShare;
  return sinceS(view, turns.tick) > (hasChanged ? RECOUNT.soonestS : RECOUNT.latestS);
}

/** Counts the locked contact's turns and finds her in the book, from what the pages show. */
export function workPages(view: View): Command[] {
  const { sonar } = view;
  const contact = lockedContact(sonar);
  if (!contact) return [];
  const { lines, beats } = peaksNow(sonar);
  const count = countScrew(beats);
  const commands: Command[] = [];
  if (count && wantsCount(view, contact, count))
    commands.push(...onPage('turns', { kind: 'set-comb', ...count }));

  const known = contact.identity?.by === 'captain' ? contact.identity.name : null;
  // A fresh count may be of another ship in the same beam, so he checks her class with it.
  if (lines.length > 0 && (known === null || commands.length > 0)) {
    const { named, confidence } = likeliestClass({ lines, ...count });
    if (confidence >= SURE && named.name !== known)
      commands.push(...onPage('book', { kind: 'open-book', at: named.name }));
  }
  if (commands.length > 0) return [...commands, { kind: 'show-page', page: sonar.page }];

  const isDone = known !== null && contact.turns !== null;
  const choice = isDone ? 0 : PATIENCE_S.filter((afterS) => contact.listenedS > afterS).length;
  return choice === sonar.analyser.integration ? [] : [{ kind: 'integrate', choice }];
}
