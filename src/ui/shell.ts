import { fromEvent, NEVER, Subscription } from 'rxjs';
import type { DifficultyId } from '../core/tuning/difficulty';
import {
  BUILT_IN,
  embark,
  NEW_CAREER,
  PatrolClock,
  startPatrol,
  startRecording,
  type PatrolState,
  type Plan,
  type Playthrough,
} from '../game';
import { REPLAY_FORMAT } from '../replay/replay';
import type { Post } from '../stations/post';
import type { Address } from './address';
import type { GalleryScene } from './gallery';
import type { HuntHost, HuntMenus } from './hunt/huntMenus';
import { postNotice } from './menus/notice';
import type { Choice } from './menus/dialogs';
import { messageOf, messagePage } from './menus/plainPages';
import { difficultyPage, titlePage } from './menus/titlePages';
import { showCampaign } from './modes/campaignMenu';
import { readSaves, showContinue } from './modes/continueMenu';
import { debrief, enterInCareer } from './modes/debrief';
import type { Navigation } from './navigation';
import { holdsScenario, scenarioTextIn } from './modes/scenarioLink';
import { openScenario, showScenarios } from './modes/scenarioMenu';
import { showTraining } from './modes/trainingMenu';
import type { Services } from './services';
import type { ReplayHost, ReplayMenus } from './replay/replayMenus';
import { importAll, showSettings } from './settings/settingsMenu';
import { PatrolSession } from './patrolSession';
import { ARCHIVE_FORMAT } from './storage/archive';
import { textOf } from './storage/fileText';
import { StoredValue } from './storage/storedValue';
import { newKey } from './storage/saves';
import { STORES } from './storage/stores';

/** Whatever has the screen. `frame` returns whether it drew in full. */
export interface Activity {
  frame(dtS: number): boolean;
  dispose?(): void;
}

/** The scenes that load only when they are asked for. `main.ts` supplies them. */
export type OtherScenes = Pick<ReplayHost, 'createTable' | 'engagementGlb'> & {
  createGallery(): Promise<GalleryScene>;
  createHuntTable: HuntHost['createHuntTable'];
};

/** It outlasts a shell, in case it is living in memory alone. */
const career = new StoredValue(STORES.career, 'career', NEW_CAREER);

/** Leads the player from the title to each mode, and back. It lasts as long as its display. */
export class Shell implements Activity, Navigation {
  readonly career = career;
  private activity: Activity = { frame: () => false };
  private isBackdrop = false;
  private readonly listening = new Subscription();

  constructor(
    readonly services: Services,
    private readonly address: Address,
    private readonly scenes: OtherScenes,
  ) {
    // Left to itself, the browser would leave the game to show a dropped file.
    this.listening.add(fromEvent(window, 'dragover').subscribe((event) => event.preventDefault()));
    this.listening.add(
      fromEvent<DragEvent>(window, 'drop').subscribe((event) => void this.receive(event)),
    );
  }

  /** The patrol under way, if there is one. */
  get playthrough(): Playthrough | undefined {
    return this.activity instanceof PatrolSession ? this.activity.playthrough : undefined;
  }

  /** Goes wherever the address asks. */
  open(): void {
    const { open, difficulty, scenario } = this.address;
    if (holdsScenario(location.hash)) {
      this.showBackdrop();
      void openScenario(this, 'this link', scenarioTextIn(location.hash), this.toTitle);
    } else if (open === null) this.toTitle();
    else if (open === 'models') this.showModels();
    else if (open === 'hunt')
      this.withHunt((hunt) => hunt.openLink(new URLSearchParams(location.search)));
    else if (open === 'replay')
      this.withReplays((replays) => replays.demonstrate(this.nextSeed(), this.toTitle));
    else this.sailBuiltIn(scenario, difficulty, open === 'room' ? null : open);
  }

  frame(dtS: number): boolean {
    return this.activity.frame(dtS);
  }

  dispose(): void {
    this.listening.unsubscribe();
    this.show({ frame: () => false });
  }

  nextSeed(): number {
    return this.address.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
  }

  sail(state: PatrolState, again?: Choice['choose'], post: Post | null = null): void {
    this.command({ key: newKey(), state, recording: startRecording(state) }, again, post);
  }

  /** It waits in the pause menu, so that nobody is dropped into an attack unready. */
  readonly resume = (playthrough: Playthrough): void => {
    const { mission, difficulty } = playthrough.state.stations;
    const again = (): void => this.sailBuiltIn('endless', difficulty);
    this.command(playthrough, mission.mode === 'endless' ? again : undefined, null).openMenu();
  };

  withReplays(go: (replays: ReplayMenus) => Promise<void>): void {
    const host: ReplayHost = {
      ...this.scenes,
      show: (session) => this.show(session),
      sail: (state) => this.sail(state),
    };
    import('./replay/replayMenus')
      .then((module) => go(new module.ReplayMenus(this.services, host)))
      .catch((error) =>
        this.services.dialogs.show(
          messagePage('Cannot open the plot', messageOf(error), this.toTitle),
        ),
      );
  }

  /** The room behind the menus, where a watch goes on with nobody in command. */
  showBackdrop(): void {
    if (this.isBackdrop) return;
    const { scene, bindings, preferences } = this.services;
    const patrol = startPatrol(
      embark(BUILT_IN.convoy, { mode: 'training', seed: this.nextSeed() }),
      NEVER,
    );
    const clock = new PatrolClock(patrol);
    scene.follow(patrol, bindings.keyName, preferences.comfort);
    this.show({
      frame(dtS) {
        clock.advance(dtS);
        return scene.draw(null, dtS, clock.sinceTickS);
      },
    });
    this.isBackdrop = true;
  }

  readonly toTitle = (): void => {
    this.showBackdrop();
    void Promise.all([readSaves(), career.load()]).then(([{ entries, damaged, newer }]) => {
      const isNew =
        !career.value.hasStoodFirstWatch &&
        career.value.log.length + career.value.scores.length === 0;
      const latest = entries.at(0)?.value.summary.title;
      const resume = { label: 'Continue', note: latest, choose: () => void showContinue(this) };
      this.services.dialogs.show(
        titlePage(
          [...(latest || damaged || newer ? [resume] : []), ...this.modes(isNew)],
          this.extras(),
        ),
      );
    });
  };

  private modes(isNew: boolean): Choice[] {
    const endless = difficultyPage(
      (difficulty) => this.sailBuiltIn('endless', difficulty),
      this.toTitle,
    );
    return [
      {
        label: 'Training',
        note: isNew ? 'New here? Start with this. You will sink a ship in two minutes.' : undefined,
        choose: () => showTraining(this),
      },
      { label: 'Campaign', choose: () => void showCampaign(this) },
      { label: 'Endless', choose: () => this.services.dialogs.show(endless) },
      { label: 'Scenarios', choose: () => showScenarios(this) },
      { label: 'The Hunt', choose: () => this.withHunt((hunt) => hunt.showMenu()) },
    ];
  }

  private extras(): Choice[] {
    return [
      {
        label: 'Replays',
        choose: () => this.withReplays((replays) => replays.showShelf(this.nextSeed(), this)),
      },
      { label: 'Models', choose: () => this.showModels() },
      { label: 'Settings', choose: () => showSettings(this.services, this.toTitle) },
    ];
  }

  private withHunt(go: (hunt: HuntMenus) => void): void {
    const host: HuntHost = {
      createHuntTable: this.scenes.createHuntTable,
      show: (session) => this.show(session),
      showBackdrop: () => this.showBackdrop(),
      toTitle: this.toTitle,
    };
    import('./hunt/huntMenus')
      .then((module) => go(new module.HuntMenus(this.services, host)))
      .catch((error) =>
        this.services.dialogs.show(
          messagePage('Cannot open the Hunt', messageOf(error), this.toTitle),
        ),
      );
  }

  private showModels(): void {
    const { dialogs } = this.services;
    import('./gallery')
      .then(async ({ Gallery }) =>
        this.show(new Gallery(await this.scenes.createGallery(), dialogs, this.toTitle)),
      )
      .catch((error) =>
        dialogs.show(messagePage('Cannot show the models', messageOf(error), this.toTitle)),
      );
  }

  private show(activity: Activity): void {
    this.activity.dispose?.();
    this.activity = activity;
    this.isBackdrop = false;
  }

  private sailBuiltIn(
    name: Address['scenario'],
    difficulty: DifficultyId,
    post: Post | null = null,
  ): void {
    const { hour, weather: like } = this.address;
    const base = BUILT_IN[name];
    const { windFromDeg, fronts } = base.weather;
    const plan: Plan = {
      ...base,
      difficulty,
      hour: hour ?? base.hour,
      weather: like ? { like, windFromDeg, fronts } : base.weather,
    };
    // A patrol whose seed or weather was chosen is not a fair score.
    const isFair =
      name === 'endless' && [hour, like, this.address.seed].every((choice) => choice === null);
    const state = embark(plan, { mode: isFair ? 'endless' : 'scenario', seed: this.nextSeed() });
    this.sail(state, () => this.sailBuiltIn(name, difficulty), post);
  }

  private command(
    playthrough: Playthrough,
    again: Choice['choose'] | undefined,
    post: Post | null,
  ): PatrolSession {
    let entering: Promise<string[]> | undefined;
    const enter = (): Promise<string[]> => (entering ??= enterInCareer(this, playthrough));
    const over = (): void => {
      this.show({ frame: (dtS) => this.services.scene.draw(null, dtS, 0) });
      void enter().then((news) => debrief(this, playthrough, news, again));
    };
    const session = new PatrolSession(this.services, playthrough, post, {
      enter,
      over,
      leave: this.toTitle,
    });
    this.show(session);
    return session;
  }

  /** A dropped file says by its first words whether it is a replay, exported data, or else a scenario. */
  private async receive(drop: DragEvent): Promise<void> {
    drop.preventDefault();
    const file = drop.dataTransfer?.files[0];
    if (!file) return;
    if (this.playthrough)
      return postNotice('Save and leave this patrol first, and then drop the file again.');
    const text = textOf(file);
    const start = await text.then(
      (whole) => whole.slice(0, 200),
      () => '',
    );
    if (start.includes(REPLAY_FORMAT))
      return this.withReplays((replays) => replays.openFile(file, file.name, this.toTitle));
    this.showBackdrop();
    if (start.includes(ARCHIVE_FORMAT)) return importAll(this.services, file, this.toTitle);
    return openScenario(this, `"${file.name}"`, text, this.toTitle);
  }
}
