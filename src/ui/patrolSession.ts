import { filter, from, fromEvent, merge, Subscription, timer } from 'rxjs';
import type { Report } from '../core/reports';
import { PatrolClock, startPatrol, type Patrol } from '../game';
import { actionById } from '../stations/actions';
import { objectivesMet, whyNotHome } from '../stations/conn/mission';
import { ROSTER } from '../stations/crew/roster';
import { workSolutions } from '../stations/plot/solutions';
import type { Post } from '../stations/post';
import { noWalkingText } from './browserNeeds';
import type { Scenes } from './display';
import { Hud } from './hud/hud';
import { Pads } from './hud/pads';
import { soundCaption } from './hud/soundCaptions';
import { Keyboard } from './input/keyboard';
import { Mouse } from './input/mouse';
import { PlayerInput, type GameGesture } from './input/playerInput';
import { PointerLock } from './input/pointerLock';
import type { Page } from './menus/dialogs';
import { keyCardPage } from './menus/keyCard';
import { postNotice } from './menus/notice';
import { pausePage, shortfallText } from './menus/patrolPages';
import { messagePage, questionPage } from './menus/plainPages';
import type { PatrolScene } from './patrolScene';
import type { Services } from './services';
import { showSettings } from './settings/settingsMenu';
import type { Autosave } from './storage/autosave';

export interface PatrolExits {
  /** The patrol has just ended. */
  ended(): void;
  /** The patrol has ended, and the player has seen it end. */
  over(): void;
  /** The player has left it, to go on another time. */
  leave(): void;
}

/** The player sees the boat die before the report comes. */
const SINKING_S = 4;
/** A crash loses no more play than this, and the time that one save takes. */
const AUTOSAVE_INTERVAL_MS = 10_000;
const HUD_INTERVAL_S = 0.25;
/** Of each frame, while running on. */
const RUN_ON_MS = 80;

/** Whatever else is heard would come by the hundred in each frame. */
function isHeardWhileRunningOn(report: Report): boolean {
  return (
    report.kind === 'damage' ||
    report.kind === 'patrol-over' ||
    (report.kind === 'transient' && report.sound !== 'flooding')
  );
}

/** One patrol in the browser: its clock, its input, its sound and its menus. */
export class PatrolSession {
  private readonly patrol: Patrol;
  private readonly clock: PatrolClock;
  private readonly player: PlayerInput;
  private readonly lock: PointerLock;
  private readonly keyboard: Keyboard;
  private readonly mouse: Mouse;
  private readonly hud: Hud;
  private readonly pads: Pads;
  private readonly scene: PatrolScene;
  private readonly teardown = new Subscription();
  private input = new Subscription();
  private isHeld = false;
  private walksLocked = false;
  private sinceHudS = Infinity;
  private sinceEndS = 0;

  constructor(
    private readonly services: Services,
    { canvas, room: scene }: Scenes,
    private readonly autosave: Autosave,
    post: Post | null,
    private readonly exits: PatrolExits,
  ) {
    const { bindings, preferences } = services;
    const { state, recording } = autosave.playthrough;
    this.scene = scene;
    this.player = new PlayerInput(state.stations, () => scene.postAt(null));
    const commands$ = this.player.commands$.pipe(filter(() => !this.clock.paused));
    this.patrol = startPatrol(state, commands$, recording);
    this.clock = new PatrolClock(this.patrol);
    this.lock = new PointerLock(canvas);
    this.keyboard = new Keyboard(this.player, bindings, scene, this.lock);
    this.mouse = new Mouse(canvas, this.player, scene, this.lock, preferences);
    const perform = (actionId: string): void => this.player.perform(actionById(actionId));
    this.hud = new Hud(bindings.keyName, perform, () => this.openMenu());
    this.pads = new Pads(bindings.keyName, (command) => this.player.commands$.next(command));
    scene.follow(this.patrol, bindings.keyName, preferences.comfort);
    this.subscribe(perform);
    this.carryOn();
    this.player.goTo(post);
    this.showHud();
  }

  /** Returns whether the scene drew in full. */
  frame(dtS: number): boolean {
    const { scene } = this;
    const { sound } = this.services;
    const { presence } = this.player;
    const { view } = this.patrol;
    this.keyboard.advance(dtS);
    this.clock.advance(dtS);
    const isRunningOn = this.runOn();
    this.player.catchUp();
    workSolutions(view);
    const isDrawn = scene.draw(presence, dtS, this.clock.sinceTickS);
    const station = presence.post === 'periscope' ? null : presence.post;
    sound.listen({ ...scene.ears(), station, dialBearingDeg: view.sonar.dialBearingDeg });

    this.sinceHudS += dtS;
    if (this.sinceHudS >= HUD_INTERVAL_S) this.showHud();
    if (view.outcome && this.sinceEndS === 0) this.exits.ended();
    if (view.outcome) this.sinceEndS += dtS;
    if (view.outcome && (view.outcome.result === 'home' || this.sinceEndS > SINKING_S)) {
      this.exits.over();
    }
    // Those frames are slow by design, and say nothing of the graphics.
    return isDrawn && !isRunningOn;
  }

  private runOn(): boolean {
    if (!this.clock.isRunningOn) return false;
    const untilMs = performance.now() + RUN_ON_MS;
    const reason = this.clock.runOn(() => performance.now() < untilMs);
    if (reason === null) return true;
    this.hud.tell(reason);
    this.showHud();
    return true;
  }

  private subscribe(perform: (actionId: string) => void): void {
    const { sound, preferences } = this.services;
    const { scene, player, patrol, autosave } = this;
    let boatBefore = patrol.view.boat;
    const hidden$ = fromEvent(document, 'visibilitychange').pipe(filter(() => document.hidden));
    const subscriptions = [
      scene.intents$.subscribe((intent) => {
        if ('actionId' in intent) perform(intent.actionId);
        else player.commands$.next(intent.command);
      }),
      scene.noises$.subscribe((noise) => sound.play(noise.sound, noise.at)),
      patrol.reports$.subscribe((report) => {
        if (this.clock.isRunningOn && !isHeardWhileRunningOn(report)) return;
        sound.hear(report);
        const caption = preferences.settings.soundCaptions && soundCaption(report, boatBefore);
        if (caption) this.hud.hear(caption);
        boatBefore = patrol.view.boat;
      }),
      patrol.calls$.subscribe((call) => {
        this.hud.announce(call);
        if (this.clock.isRunningOn && call.tone === 'routine') return;
        if (preferences.settings.speaksReports) sound.speak(call.text, call.speaker);
        sound.play(call.tone === 'refusal' ? 'refusal' : 'call', ROSTER[call.speaker].station);
      }),
      patrol.view$
        .pipe(filter((view) => view.teleprinter.waiting.length > 0 && !this.clock.isRunningOn))
        .subscribe(() => sound.play('teleprinter', 'radio')),
      player.commands$
        .pipe(filter(({ kind }) => kind !== 'note'))
        .subscribe(() => this.clock.stopRunningOn()),
      player.gestures$.subscribe((gesture) => this.obey(gesture)),
      player.posts$.subscribe((post) => this.arrive(post)),
      from(scene.walkerFailure).subscribe((error) => error && postNotice(noWalkingText(error))),
      timer(0, AUTOSAVE_INTERVAL_MS).subscribe(() => void autosave.save()),
      merge(hidden$, fromEvent(window, 'pagehide')).subscribe(() => autosave.saveBeforeClosing()),
      merge(hidden$, this.lock.broken$).subscribe(() => this.openMenu()),
    ];
    for (const subscription of subscriptions) this.teardown.add(subscription);
  }

  private obey(gesture: GameGesture): void {
    if (gesture.kind === 'compress') this.clock.compress(gesture.by);
    if (gesture.kind === 'run-on') this.clock.toggleRunningOn();
    if (gesture.kind === 'menu') this.openMenu();
    if (gesture.kind === 'return-to-base' && this.patrol.view.mission.isRecalled) this.goHome();
    if (gesture.kind === 'key-card')
      this.open(keyCardPage(this.services.bindings, () => this.carryOn()));
    if (gesture.kind === 'pause') {
      this.isHeld = !this.isHeld;
      this.setPaused(this.isHeld);
    }
    this.showHud();
  }

  /** A panel needs the pointer. Whoever walked with the mouse locked gets that back on leaving. */
  private arrive(post: Post | null): void {
    if (post !== null) {
      this.walksLocked ||= this.lock.isLocked;
      this.lock.giveUp();
    } else if (this.walksLocked) {
      this.walksLocked = false;
      this.lock.take();
    }
    this.showHud();
  }

  private showHud(): void {
    this.sinceHudS = 0;
    const { post } = this.player.presence;
    this.pads.show(this.patrol.view, post);
    this.hud.show({
      view: this.patrol.view,
      post,
      compression: this.clock.compression,
      isRunningOn: this.clock.isRunningOn,
      paused: this.isHeld,
    });
  }

  private setPaused(paused: boolean): void {
    this.clock.paused = paused;
    this.services.sound.setPaused(paused);
  }

  private open(page: Page): void {
    this.input.unsubscribe();
    this.player.presence.wheel = null;
    this.lock.giveUp();
    this.setPaused(true);
    this.services.dialogs.show(page);
  }

  openMenu(): void {
    if (this.services.dialogs.isOpen || this.patrol.view.outcome) return;
    void this.autosave.save();
    this.showMenu();
  }

  private goHome(): void {
    this.carryOn();
    this.player.commands$.next({ kind: 'turn-for-home' });
  }

  private async saveAndLeave(): Promise<void> {
    const stay = (): void => this.showMenu();
    const unsaved = questionPage(
      'Leave without saving?',
      'This patrol could not be saved, and may be lost when this page closes. Export, in Settings, can put it in a file.',
      ['Stay', stay],
      ['Leave', this.exits.leave],
    );
    if (await this.autosave.saveToLeave()) this.exits.leave();
    else this.open(unsaved);
  }

  private showMenu(): void {
    const { view } = this.patrol;
    const back = (): void => this.showMenu();
    const isShort = view.mission.objectives.length > 0 && !objectivesMet(view);
    const warning = isShort ? shortfallText(view) : 'This ends the patrol.';
    const objection = whyNotHome(view);
    const homeward = objection
      ? messagePage('Cannot turn for home', objection, back)
      : questionPage(
          'Turn for home?',
          warning,
          ['Stay on patrol', back],
          ['Turn for home', () => this.goHome()],
        );
    this.open(
      pausePage(view, () => this.carryOn(), [
        { label: 'Key card', choose: () => this.open(keyCardPage(this.services.bindings, back)) },
        { label: 'Settings', choose: () => showSettings(this.services, back) },
        { label: 'Save and leave', choose: () => void this.saveAndLeave() },
        { label: 'Turn for home', choose: () => this.open(homeward) },
      ]),
    );
  }

  private carryOn(): void {
    this.services.dialogs.close();
    this.input.unsubscribe();
    this.isHeld = false;
    this.setPaused(false);
    this.input = this.keyboard.listen();
    this.input.add(this.mouse.listen());
  }

  dispose(): void {
    this.input.unsubscribe();
    this.teardown.unsubscribe();
    this.lock.giveUp();
    this.hud.dispose();
    this.pads.dispose();
    this.patrol.end();
    this.autosave.saveBeforeClosing();
    this.services.sound.leaveBoat();
    this.services.sound.setPaused(false);
  }
}
