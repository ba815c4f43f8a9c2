import { html } from 'lit-html';
import type { Marks } from '../../hunt/chart/marks';
import { printChart } from '../../hunt/chart/print';
import { HuntGame } from '../../hunt/game';
import { HABIT_IDS, HABITS, type Habit } from '../../hunt/tuning';
import { choiceList, type Choice } from '../menus/dialogs';
import { messageOf, messagePage, waitingPage } from '../menus/plainPages';
import type { Services } from '../services';
import { Adviser } from './adviser';
import { HuntController, type HuntHooks } from './controller';
import { guidePage, HABIT_HINTS } from './guidePage';
import { isGuideDue, keepUnfinished, recordIn, showLink, unfinishedQuery } from './huntAddress';
import { HuntSession, type HuntScene } from './huntSession';
import { methodPage } from './methodPage';
import '../styles/hunt.css';
import '../styles/huntPad.css';
import '../styles/huntSheets.css';

/** What the Hunt needs of the 3D side, and of the rest of the game. */
export interface HuntHost {
  createHuntTable(print: Marks): Promise<HuntScene>;
  /** Gives the screen to a hunt. */
  show(game: HuntSession): void;
  showBackdrop(): void;
  toTitle(): void;
}

const BRIEFING =
  'The other side of the war. A submarine has been reported north of the gap, and you have a day, a ship, ' +
  'a helicopter and an aircraft to find her. Only the coastlines are real.';

const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** The ways into a hunt, and its menus. */
export class HuntMenus {
  constructor(
    private readonly services: Services,
    private readonly host: HuntHost,
  ) {}

  /** From the title screen. */
  showMenu(): void {
    const again = (): void => this.showMenu();
    const kept = unfinishedQuery();
    const resume = kept && {
      label: 'Carry on',
      note: 'The hunt that you left unfinished.',
      choose: () => this.openLink(kept),
    };
    this.showChoices(
      resume ? [resume] : [],
      again,
      { label: 'Back', choose: this.host.toTitle },
      this.host.toTitle,
    );
  }

  openLink(query: URLSearchParams): void {
    let game: HuntGame;
    try {
      game = new HuntGame(recordIn(query, freshSeed()));
    } catch (error) {
      const back = (): void => {
        showLink(null);
        this.showMenu();
      };
      const text = `This link does not give a hunt. ${messageOf(error)}`;
      this.host.showBackdrop();
      return this.services.dialogs.show(messagePage('Cannot open the hunt', text, back));
    }
    void this.open(game, false);
  }

  private showChoices(first: Choice[], again: () => void, last: Choice, back: () => void): void {
    const { dialogs } = this.services;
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
    this.services.dialogs.show({ name: 'hunt-practice', title: 'Practice', body, back });
  }

  private showPause(): void {
    const close = (): void => this.services.dialogs.close();
    const leave = {
      label: 'Back to the title',
      note: 'An unfinished hunt is kept for you.',
      choose: this.host.toTitle,
    };
    this.showChoices(
      [{ label: 'Back to the chart', choose: close }],
      () => this.showPause(),
      leave,
      close,
    );
  }

  private begin(habit: Habit | null): void {
    void this.open(new HuntGame({ seed: freshSeed(), habit, turns: [[]] }), isGuideDue());
  }

  private async open(game: HuntGame, withGuide: boolean): Promise<void> {
    const { dialogs, sound } = this.services;
    dialogs.show(waitingPage('Laying out the chart'));
    const print = printChart(game.search.datum);
    const scene = await this.host.createHuntTable(print).catch(({ message }: Error) => {
      dialogs.show(messagePage('Cannot lay out the chart', message, this.host.toTitle));
    });
    if (!scene) return;

    const adviser = new Adviser();
    const hooks: HuntHooks = {
      adviser,
      recorded() {
        showLink(game.record);
        keepUnfinished(game.search.outcome ? null : game.record);
      },
      sound: (name) => sound.play(name),
      showGuide: () => dialogs.show(guidePage('To the chart', () => dialogs.close())),
      showMenu: () => this.showPause(),
      huntAgain: () => this.begin(game.hunt.setup.habit),
    };
    const leave = (): void => {
      adviser.dispose();
      if (!game.search.outcome) keepUnfinished(game.record);
      showLink(null);
    };
    dialogs.close();
    this.host.show(
      new HuntSession(this.services, scene, print, new HuntController(game, hooks), leave),
    );
    showLink(game.record);
    if (withGuide) hooks.showGuide();
  }
}
