import { Subject } from 'rxjs';
import { wrapDeg } from '../../core/angles';
import type { Action, Gesture } from '../../stations/action';
import { actionOnKeyOf, commandFrom } from '../../stations/actions';
import type { Command, Note } from '../../stations/commands';
import { MANUAL_PAGES, type Presence } from '../../stations/conn/presence';
import { choose } from '../../stations/conn/wheel';
import type { Post } from '../../stations/post';
import type { View } from '../../stations/state';

/** The gestures that concern the game rather than the captain. */
export type GameGesture =
  | Extract<Gesture, { kind: 'compress' | 'run-on' | 'pause' | 'key-card' | 'return-to-base' }>
  | { kind: 'menu' };

/** After this many ticks untouched, the eyepiece takes the boat's word for the scope's bearing. */
const SCOPE_SETTLES_TICKS = 2;
const A_FEW_PACES_TICKS = 4;
const HIGH_POWER_SLOWING = 0.3;

/** The player in the boat: where he is, and what his actions become there. It knows no devices. */
export class PlayerInput {
  readonly commands$ = new Subject<Command>();
  readonly gestures$ = new Subject<GameGesture>();
  readonly posts$ = new Subject<Post | null>();
  readonly presence: Presence;
  private notedTick = 0;
  private walkedTicks = 0;
  private scopeTouchedTick = -Infinity;

  constructor(
    private readonly view: View,
    private readonly postFaced: () => Post | null,
  ) {
    this.presence = {
      post: null,
      pointerPx: null,
      walk: { forward: 0, right: 0 },
      wheel: null,
      scopeBearingDeg: view.periscope.bearingDeg,
      manualPage: 0,
    };
  }

  actionOnKeyOf(id: string): Action {
    return actionOnKeyOf(id, this.presence.post, this.view);
  }

  perform(action: Action, steps = 1): void {
    const why = action.impossible?.(this.view);
    if (why) return this.commands$.next({ kind: 'impossible', why });
    if ('gesture' in action) return this.gesture(action.gesture(steps));
    this.commands$.next(commandFrom(action, this.presence.post, this.view, steps));
  }

  goTo(post: Post | null): void {
    if (post === this.presence.post) return;
    this.presence.post = post;
    this.presence.manualPage = 0;
    this.posts$.next(post);
    // Nobody steps to a lowered periscope except to have it raised.
    if (post === 'periscope' && !this.view.boat.masts.scope.raised) {
      this.commands$.next({ kind: 'call', command: { kind: 'mast', mast: 'scope', raised: true } });
    }
  }

  swingScope(byDeg: number): void {
    this.presence.scopeBearingDeg = wrapDeg(this.presence.scopeBearingDeg + byDeg);
    this.scopeTouchedTick = this.view.tick;
    this.commands$.next({ kind: 'train-scope', bearingDeg: this.presence.scopeBearingDeg });
  }

  chooseOnWheel(): void {
    if (!this.presence.wheel) return;
    const { wheel, action } = choose(this.presence.wheel);
    this.presence.wheel = wheel;
    if (!action) return;
    this.note('used-wheel');
    this.perform(action);
  }

  /** Call after the patrol's ticks. */
  catchUp(): void {
    if (this.view.tick !== this.notedTick) this.noteWhereabouts();
    if (this.view.tick - this.scopeTouchedTick < SCOPE_SETTLES_TICKS) return;
    this.presence.scopeBearingDeg = this.view.periscope.bearingDeg;
  }

  /** Only a lesson cares, so nothing is sent, or recorded, outside one. */
  private note(what: Note['what']): void {
    if (this.view.lesson) this.commands$.next({ kind: 'note', what });
  }

  private noteWhereabouts(): void {
    const { post, walk } = this.presence;
    const isWalking = walk.forward !== 0 || walk.right !== 0;
    this.walkedTicks = isWalking ? this.walkedTicks + this.view.tick - this.notedTick : 0;
    this.notedTick = this.view.tick;
    if (this.walkedTicks >= A_FEW_PACES_TICKS) this.note('walked');
    if (post === null) this.note('left-station');
    else this.note(post === 'periscope' ? 'at-eyepiece' : 'took-station');
  }

  private gesture(gesture: Gesture): void {
    const { presence } = this;
    switch (gesture.kind) {
      case 'go-to': {
        const isSteppingBack = gesture.post === 'periscope' && presence.post === 'periscope';
        return this.goTo(isSteppingBack ? null : gesture.post);
      }
      case 'take-or-leave':
        return this.takeOrLeave();
      case 'swing-scope':
        return this.swingScope(
          gesture.byDeg * (this.view.periscope.highPower ? HIGH_POWER_SLOWING : 1),
        );
      case 'skip-step':
        return this.note('skip-step');
      case 'manual':
        presence.manualPage = (presence.manualPage + 1) % (MANUAL_PAGES + 1);
        return;
      case 'wheel':
        presence.wheel = presence.wheel ? null : { group: null, highlighted: null };
        return;
      case 'back':
        return this.back();
      default:
        return this.gestures$.next(gesture);
    }
  }

  private takeOrLeave(): void {
    if (this.presence.post) return this.goTo(null);
    const faced = this.postFaced();
    if (faced) this.goTo(faced);
    else this.commands$.next({ kind: 'impossible', why: 'no-station' });
  }

  private back(): void {
    const { presence } = this;
    if (presence.wheel) presence.wheel = choose({ ...presence.wheel, highlighted: null }).wheel;
    else if (presence.manualPage > 0) presence.manualPage = 0;
    else if (presence.post) this.goTo(null);
    else this.gestures$.next({ kind: 'menu' });
  }
}
