import { clamp } from '../../core/numbers';
import type { Advice } from '../../hunt/advice';
import { ChartView } from '../../hunt/chart/view';
import { nearestMile, type Spot } from '../../hunt/plane';
import { endingText } from '../../hunt/review';
import { attacksIn, refusal, shortage, type Action } from '../../hunt/search';
import type { HuntGame } from '../../hunt/game';
import { SENSORS, type ActionKind } from '../../hunt/tuning';
import { prospectText } from '../../hunt/words';
import type { RoomSound } from '../audio/soundscape';
import type { Adviser } from './adviser';

export interface Preview {
  action: Action;
  isAllowed: boolean;
  /** Its chance, or why it is refused. */
  text: string;
}

/** What the controller asks of the rest of the game. */
export interface HuntHooks {
  adviser: Pick<Adviser, 'advise' | 'playAlone'>;
  /** The orders have changed, and so has the link. */
  recorded(): void;
  sound(name: RoomSound): void;
  showGuide(): void;
  showMenu(): void;
  huntAgain(): void;
  /** Copies a link that gives the same hunt from its start. */
  shareSeed(): void;
}

const HOURS_PER_SECOND = 1.25;
export const BURST_S = 1;
/** A line starts out lying east and west, across most boats' way. */
const FIRST_AXIS = SENSORS.line.axes / 2;

/** The player's side of a hunt: the action in hand, the hour on show, and the advice. */
export class HuntController {
  readonly view = new ChartView();
  tool: ActionKind | null = null;
  /** The hour that the chart shows. It runs behind the hunt's own while a turn plays. */
  hour: number;
  isRunning = false;
  /** The attacks going off, and for how much longer. */
  burst = { aims: [] as Spot[], leftS: 0 };
  isReviewing = false;
  advice: Advice | 'awaited' | null = null;
  adviserResult = 'The adviser is trying the same hunt…';
  /** Why the last thing asked for was not done. */
  complaint = '';
  /** Whether the page needs writing again. */
  isStale = true;
  private axis = FIRST_AXIS;
  /** A mouse's aim is worked out afresh, since the chart can move under it. */
  private aiming: () => Spot | null = () => null;
  private previewed: { key: string; preview: Preview } | null = null;

  constructor(
    readonly game: HuntGame,
    readonly hooks: HuntHooks,
  ) {
    this.hour = game.search.hour;
    this.settle();
  }

  get isTurnPlaying(): boolean {
    return this.isRunning && !this.isReviewing;
  }

  get aim(): Spot | null {
    return this.aiming();
  }

  get preview(): Preview | null {
    const { tool: kind, aim, game } = this;
    if (!kind || !aim) return null;
    const { search, queue } = game;
    const action = { kind, ...nearestMile(aim), axis: kind === 'line' ? this.axis : 0 };
    const key = JSON.stringify([action, search.hour, queue]);
    if (this.previewed?.key !== key) {
      const reason = refusal(search, queue, action);
      const text = reason ?? prospectText(action, game.prospectOf(action));
      this.previewed = { key, preview: { action, isAllowed: !reason, text } };
    }
    return this.previewed.preview;
  }

  advance(dtS: number): void {
    if (!this.isRunning) return;
    this.burst.leftS = Math.max(0, this.burst.leftS - dtS);
    if (this.burst.leftS > 0) return;
    const { hour, contacts } = this.game.search;
    const before = this.hour;
    this.hour = Math.min(hour, before + dtS * HOURS_PER_SECOND);
    if (contacts.some((contact) => contact.hour > before && contact.hour <= this.hour))
      this.hooks.sound('call');
    this.isStale ||= Math.floor(before) !== Math.floor(this.hour);
    if (this.hour === hour) this.settle();
  }

  /** Does what the player asked. A turn that is still playing is only hurried to its end. */
  work(command: (controller: HuntController) => void): void {
    const wasPlaying = this.isTurnPlaying;
    this.complaint = '';
    this.isStale = true;
    if (wasPlaying) this.settle();
    if (!wasPlaying || !this.isReviewing) command(this);
  }

  pick(kind: ActionKind): void {
    const { search, queue } = this.game;
    const reason = shortage(search, queue, kind);
    this.tool = reason ? null : kind;
    if (reason) return this.complain(reason);
    if (kind !== 'attack' && this.aim) return;
    const shot = this.game.nextShot();
    this.aimAt(() => shot);
    this.view.reveal(shot);
  }

  aimAt(aiming: () => Spot | null): void {
    this.aiming = aiming;
    if (!this.tool) return;
    this.complaint = '';
    this.isStale = true;
  }

  /** Drops an aim that no longer holds, as when the mouse has left the chart, unless another has replaced it. */
  dropAim(aiming: () => Spot | null): void {
    if (this.aiming === aiming) this.aimAt(() => null);
  }

  nudge(rightNm: number, upNm: number): void {
    const { xNm, yNm } = this.aim ?? this.game.nextShot();
    const spot = { xNm: xNm + rightNm, yNm: yNm + upNm };
    this.aimAt(() => spot);
    this.view.reveal(spot);
  }

  turnLine(steps: number): void {
    const { axes } = SENSORS.line;
    this.axis = (this.axis + steps + axes) % axes;
  }

  place(): void {
    const { preview, game } = this;
    if (!this.tool) return this.complain('Pick an action first, and then a place on the chart.');
    if (!preview)
      return this.complain('Click its place on the chart, or aim it with the arrow keys.');
    const { kind } = preview.action;
    const reason = game.place(preview.action);
    if (reason) return this.complain(reason);
    if (kind === 'attack' || shortage(game.search, game.queue, kind)) this.tool = null;
    this.ordersChanged();
  }

  undo(): void {
    if (this.game.queue.length === 0)
      return this.complain('There is nothing to undo in this turn.');
    this.game.undo();
    this.ordersChanged();
  }

  /** Asks for advice, or takes the advice on show in place of the orders so far. */
  consult(): void {
    const { advice, game } = this;
    if (advice === 'awaited') return;
    this.tool = null;
    if (advice) {
      game.queue = advice.actions;
      return this.ordersChanged();
    }
    const askedHour = game.search.hour;
    const receive = (answer: Advice | null): void => {
      if (this.advice === 'awaited' && game.search.hour === askedHour) this.advice = answer;
      this.isStale = true;
    };
    this.advice = 'awaited';
    this.hooks.adviser.advise(game.search).then(receive, ({ message }: Error) => {
      this.complain(message);
      receive(null);
    });
  }

  endTurn(): void {
    const aims = attacksIn(this.game.queue);
    this.burst = { aims, leftS: aims.length > 0 ? BURST_S : 0 };
    if (aims.length > 0) this.hooks.sound('bell');
    // The whole chart sets the scene. After that, the work is easier close to.
    if (this.hour === 0 && this.view.isWhole) this.frameAction();
    this.game.endTurn();
    this.tool = this.advice = null;
    this.aimAt(() => null);
    this.isRunning = true;
    this.hooks.recorded();
  }

  seek(hour: number): void {
    this.hour = clamp(hour, 0, this.game.search.hour);
    this.isRunning = false;
  }

  togglePlayback(): void {
    this.isRunning = !this.isRunning;
    if (this.isRunning && this.hour === this.game.search.hour) this.hour = 0;
  }

  toggleCloseView(): void {
    if (this.view.isFollowing) this.view.showWhole();
    else this.frameAction();
  }

  private frameAction(): void {
    const { plots, search, hunt } = this.game;
    const route = hunt.truth.hours.map(({ submarine }) => submarine);
    const seen = this.isReviewing ? route : plots[search.hour].glow.bounds;
    this.view.follow([...seen, search.ship]);
  }

  /** Brings the chart up to the hunt's own hour, and opens the review if that was the end. */
  private settle(): void {
    const { search, hunt } = this.game;
    const hasJustEnded = search.outcome !== null && !this.isReviewing;
    this.seek(search.hour);
    this.burst.leftS = 0;
    this.isStale = true;
    this.isReviewing ||= hasJustEnded;
    if (hasJustEnded || this.view.isFollowing) this.frameAction();
    if (!hasJustEnded) return;
    void this.hooks.adviser
      .playAlone(hunt.setup)
      .then((ending) => `On the same seed, the adviser ${endingText(ending)}.`)
      .catch(({ message }: Error) => message)
      .then((text) => Object.assign(this, { adviserResult: text, isStale: true }));
  }

  private ordersChanged(): void {
    if (this.advice !== 'awaited') this.advice = null;
    this.hooks.sound('switch');
    this.hooks.recorded();
  }

  private complain(reason: string): void {
    this.complaint = reason;
    this.hooks.sound('refusal');
  }
}
