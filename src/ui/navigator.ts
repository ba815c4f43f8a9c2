import type { DifficultyId } from '../core/tuning/difficulty';
import { BUILT_IN, embark, startRecording, type PatrolState, type Plan } from '../game';
import type { Post } from '../stations/post';
import { forgetScene, type Address } from './address';
import type { Scenes } from './display';
import { freshSeed } from './freshSeed';
import { postNotice } from './menus/notice';
import { messageOf, messagePage, waitingPage } from './menus/plainPages';
import { withAtlas, withHunt, withReplays } from './modes/lazyMenus';
import { forgetScenarioLink, holdsScenario, scenarioTextIn } from './modes/scenarioLink';
import { openScenario } from './modes/scenarioMenu';
import { showTitle } from './modes/titleMenu';
import type { Destinations, Navigation } from './navigation';
import { Router } from './router';
import { createRoutes, SCENE_TITLES } from './routes';
import type { Services } from './services';
import { Autosave } from './storage/autosave';

/** Leads the player from the page's address, or the title, to each mode and back. */
export class Navigator implements Navigation {
  readonly router: Router<Destinations, Scenes>;
  /** The patrol under way, if there is one. */
  patrol: Autosave | null = null;

  constructor(
    readonly services: Services,
    private address: Address,
  ) {
    this.router = new Router(createRoutes(this), (name, error) =>
      this.toMenu(() =>
        services.dialogs.show(
          messagePage(`Cannot open ${SCENE_TITLES[name]}`, messageOf(error), this.toTitle),
        ),
      ),
    );
  }

  /** Goes wherever the address asks. */
  open(): void {
    const { open, difficulty, scenario } = this.address;
    if (holdsScenario(location.hash)) this.openScenarioLink();
    else if (open === null) this.toTitle();
    else if (open === 'models') this.go('models', {});
    else if (open === 'hunt') withHunt(this, (hunt) => hunt.openLink(location.search));
    else if (open === 'replay') withReplays(this, (replays) => replays.demonstrate(this.toTitle));
    else this.sailBuiltIn(scenario, difficulty, open === 'room' ? null : open);
  }

  /** For a link that is opened in this tab too, which changes only the hash and loads nothing. */
  openScenarioLink(): void {
    if (!holdsScenario(location.hash)) return;
    if (this.patrol) {
      forgetScenarioLink();
      return postNotice('Save and leave this patrol first, and then open the link again.');
    }
    const text = scenarioTextIn(location.hash);
    // It is awaited once the room is ready, and must not count as unhandled before then.
    text.catch(() => undefined);
    this.toMenu(() => void openScenario(this, 'this link', text, this.toTitle));
  }

  go<Name extends keyof Destinations>(name: Name, params: Destinations[Name]): void {
    this.patrol = 'autosave' in params ? (params.autosave as Autosave) : null;
    if (name !== 'menu') forgetScenarioLink();
    this.router.go(name, params);
  }

  toMenu(show: () => void): void {
    this.go('menu', { show });
  }

  readonly toTitle = (): void => {
    this.address = forgetScene(this.address);
    forgetScenarioLink();
    this.toMenu(() => void showTitle(this));
  };

  nextSeed(): number {
    return this.address.seed ?? freshSeed();
  }

  sail(begin: () => PatrolState, again?: () => void, post: Post | null = null): void {
    this.services.dialogs.show(waitingPage('Going aboard'));
    withAtlas(this, () => {
      const state = begin();
      const autosave = new Autosave({ state, recording: startRecording(state) });
      this.go('patrol', { autosave, again, post });
    });
  }

  sailEndless(difficulty: DifficultyId): void {
    this.sailBuiltIn('endless', difficulty);
  }

  private sailBuiltIn(
    name: Address['scenario'],
    difficulty: DifficultyId,
    post: Post | null = null,
  ): void {
    const { open, seed, hour, weather: like } = this.address;
    const base = BUILT_IN[name];
    const { windFromDeg, fronts } = base.weather;
    const plan: Plan = {
      ...base,
      difficulty,
      varied: base.varied && hour === null && like === null,
      hour: hour ?? base.hour,
      weather: like ? { like, windFromDeg, fronts } : base.weather,
    };
    const isChosen = [hour, like, seed].some((choice) => choice !== null);
    const isScored = name === 'endless' && !isChosen;
    if (name === 'endless' && isChosen && open === null)
      postNotice(
        'This patrol will not be scored, since the address chose its seed, hour or weather.',
      );
    const sailing = { mode: isScored ? 'endless' : 'scenario', seed: this.nextSeed() } as const;
    this.sail(
      () => embark(plan, sailing),
      () => this.sailBuiltIn(name, difficulty),
      post,
    );
  }
}
