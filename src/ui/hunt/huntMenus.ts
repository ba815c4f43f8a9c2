import { html } from 'lit-html';
import { HuntGame } from '../../hunt/game';
import { LINK_FIELDS } from '../../hunt/link';
import { HABIT_IDS, HABITS, type Habit } from '../../hunt/tuning';
import { editAddressBar } from '../address';
import { freshSeed } from '../freshSeed';
import { readQuery, writeQuery } from '../huntQuery';
import { copyLink } from '../menus/copyLink';
import { postNotice } from '../menus/notice';
import { choiceList, type Choice, type Dialogs } from '../menus/dialogs';
import { messageOf, messagePage, questionPage } from '../menus/plainPages';
import type { Navigation } from '../navigation';
import { isGuideDue, replaceHunt, unfinishedHunts } from '../storage/hunts';
import { guidePage, HABIT_HINTS } from './guidePage';
import { methodPage } from './methodPage';
import { unfinishedPage } from './unfinishedPage';
import '../styles/hunt.css';
import '../styles/huntPad.css';
import '../styles/huntSheets.css';

const BRIEFING =
  'The other side of the war. A submarine has been reported north of the gap, and you have a day, a ship, ' +
  'a helicopter and an aircraft to find her. Only the coasts and depths are real.';

/** The ways into a hunt, and its menus. */
export class HuntMenus {
  private readonly dialogs: Dialogs;

  constructor(private readonly navigation: Navigation) {
    this.dialogs = navigation.services.dialogs;
  }

  /** From the title screen. */
  showMenu(): void {
    const { toTitle } = this.navigation;
    const hunts = unfinishedHunts();
    const resume = [
      {
        label: 'Carry on',
        note: 'The hunt that you played last.',
        choose: () => this.openLink(hunts[0].link),
      },
      {
        label: 'Unfinished hunts',
        note: `All ${hunts.length} are kept.`,
        choose: () => this.showUnfinished(),
      },
    ].slice(0, hunts.length);
    this.showChoices(resume, () => this.showMenu(), { label: 'Back', choose: toTitle }, toTitle);
  }

  openLink(query: string): void {
    try {
      const game = new HuntGame(readQuery(query));
      const isNew = game.hunt.turns.length === 0 && isGuideDue();
      // A shared link names the rules' version. A bare `?open=hunt` promises the chart, with nothing over it.
      const isShared = new URLSearchParams(query).has('v');
      if (isNew && !isShared) postNotice('New to the Hunt? G opens its guide.');
      this.navigation.go('hunt', { game, withGuide: isNew && isShared });
    } catch (error) {
      const back = (): void => {
        editAddressBar(LINK_FIELDS);
        this.showMenu();
      };
      const text = `This link does not give a hunt. ${messageOf(error)}`;
      this.navigation.toMenu(() =>
        this.dialogs.show(messagePage('Cannot open the hunt', text, back)),
      );
    }
  }

  private showUnfinished(): void {
    const again = (): void => this.showUnfinished();
    const remove = (link: string): void => {
      replaceHunt(link, null);
      again();
    };
    const discard = (link: string): void =>
      this.dialogs.show(
        questionPage(
          'Delete this hunt?',
          'It cannot be carried on after this.',
          ['Keep it', again],
          ['Delete', () => remove(link)],
        ),
      );
    const actions = { open: (link: string) => this.openLink(link), discard };
    this.dialogs.show(unfinishedPage(unfinishedHunts(), actions, () => this.showMenu()));
  }

  private showChoices(first: Choice[], again: () => void, last: Choice, back: () => void): void {
    const { dialogs } = this;
    const choices = [
      ...first,
      {
        label: 'New hunt',
        note: 'Her habit is hidden: work it out as you search.',
        choose: () => this.begin(null),
      },
      {
        label: 'Practice',
        note: 'Choose her habit, and the map knows it too.',
        choose: () => this.showPractice(again),
      },
      { label: 'Guide', choose: () => dialogs.show(guidePage('Back', again)) },
      { label: 'Method', choose: () => dialogs.show(methodPage(again)) },
      last,
    ];
    const body = html`<p class="typed">${BRIEFING}</p>
      ${choiceList(choices)}`;
    dialogs.show({ name: 'hunt-menu', title: 'The Hunt', body, back });
  }

  private showPractice(back: () => void): void {
    const habits = HABIT_IDS.map((habit) => ({
      label: HABITS[habit].name,
      note: HABIT_HINTS[habit],
      choose: () => this.begin(habit),
    }));
    const body = choiceList([...habits, { label: 'Back', choose: back }]);
    this.dialogs.show({ name: 'hunt-practice', title: 'Practice', body, back });
  }

  shareSeed({ hunt }: HuntGame, back: () => void): void {
    void copyLink(this.dialogs, `?${writeQuery({ ...hunt.setup, turns: [[]] })}`, back);
  }

  showPause(game: HuntGame): void {
    const again = (): void => this.showPause(game);
    const share = {
      label: 'Copy a link to this seed',
      note: 'The same hunt from its start, without your moves.',
      choose: () => this.shareSeed(game, again),
    };
    const close = (): void => this.dialogs.close();
    const leave = {
      label: 'Back to the title',
      note: 'An unfinished hunt is kept for you.',
      choose: this.navigation.toTitle,
    };
    this.showChoices([{ label: 'Back to the chart', choose: close }, share], again, leave, close);
  }

  begin(habit: Habit | null): void {
    const game = new HuntGame({ seed: freshSeed(), habit, turns: [[]] });
    this.navigation.go('hunt', { game, withGuide: isGuideDue() });
  }
}
