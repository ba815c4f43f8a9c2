import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { map, merge, Subscription, type Observable } from 'rxjs';
import { turnDeg } from '../../core/angles';
import type { CrewId } from '../../core/stationIds';
import type { Patrol } from '../../game';
import type { Progress } from '../../procedural/modelling';
import {
  CREW_POSTS,
  roomBearingDeg,
  VIEWPOINTS,
  type RoomPoint,
} from '../../procedural/room/layout';
import type { Post } from '../../stations/post';
import { nextStep } from '../../stations/advice/nextStep';
import type { Comfort } from '../../stations/conn/comfort';
import type { Intent, KeyNamer, Presence, ViewPx } from '../../stations/conn/presence';
import { CaptionQueue } from '../../stations/crew/captionQueue';
import { actionsOf, type Instrument } from '../../stations/panel';
import { otherHelpOf } from '../../stations/panel';
import type { View } from '../../stations/state';
import { modelBytes } from '../models/loadModel';
import { instrumentHint, postHint } from '../overlay/hints';
import { Overlay, type OverlayFrame } from '../overlay/overlay';
import { Eyepiece } from '../periscope/eyepiece';
import { fieldDeg } from '../periscope/field';
import type { Quality } from '../stage/lighting';
import { createStage } from '../stage/stage';
import { ControlRoom } from './controlRoom';

type InputSound = 'switch' | 'crank' | 'button' | 'footstep';

/** Hints hang this far under the pointer, as a share of the view's height. */
const HINT_DROP = 0.075;
/** A page that is worked with the pointer keeps its hint down here, out of the way. */
const UNDER_THE_SCREENS = 0.75;
/** Behind the menus the captain's head turns slowly from side to side. */
const GAZE = { swingDeg: 16, radPerS: 0.11 } as const;

function soundOf({ kind }: Instrument): InputSound {
  if (kind === 'toggle') return 'switch';
  return kind === 'button' || kind === 'screen' ? 'button' : 'crank';
}

/** All that a patrol shows: the room or the periscope's view, and the overlay above it. */
class PatrolScene {
  readonly intents$: Observable<Intent>;
  readonly noises$: Observable<{ sound: InputSound }>;
  /** Null once he can walk. Without physics, the rest of the game plays on. */
  readonly walkerFailure: Promise<string | null>;
  private following: {
    view: View;
    keyName: KeyNamer;
    comfort: Readonly<Comfort>;
    captions: CaptionQueue;
  } | null = null;
  private subscriptions = new Subscription();
  private advice = { tick: -1, post: null as Post | null, text: null as string | null };
  private gazeS = 0;
  /** From the bow, while the captain is at the periscope. */
  private scopeYawDeg: number | null = null;
  private isWalkerSettled = false;
  private isReady = false;

  constructor(
    private readonly room: ControlRoom,
    private readonly eyepiece: Eyepiece,
    private readonly overlay: Overlay,
    private readonly canvas: HTMLElement,
  ) {
    const { inputs$ } = room.panels.pointer;
    this.intents$ = inputs$.pipe(map(({ intent }) => intent));
    this.noises$ = merge(
      inputs$.pipe(map(({ instrument }) => ({ sound: soundOf(instrument) }))),
      room.camera.footfalls$.pipe(map(() => ({ sound: 'footstep' as const }))),
    );
    this.walkerFailure = room
      .loadWalker()
      .then(
        () => null,
        (error: unknown) => String(error),
      )
      .finally(() => (this.isWalkerSettled = true));
  }

  follow(patrol: Patrol, keyName: KeyNamer, comfort: Readonly<Comfort>): void {
    const captions = new CaptionQueue();
    this.following = { view: patrol.view, keyName, comfort, captions };
    this.subscriptions.unsubscribe();
    this.subscriptions = patrol.calls$.subscribe((call) => captions.add(call));
    this.subscriptions.add(patrol.reports$.subscribe((report) => this.room.reactTo(report)));
    this.subscriptions.add(
      patrol.reports$.subscribe((report) => this.eyepiece.hear(report, patrol.view)),
    );
    this.eyepiece.reset();
    this.room.reset(patrol.view);
  }

  draw(presence: Presence | null, dtS: number, sinceTickS: number): boolean {
    if (!this.following) return false;
    const { view, keyName, comfort, captions } = this.following;
    if (!presence && !comfort.reducedMotion) this.gaze(dtS);
    captions.advance(dtS, view.tick);
    const speakers = captions.showing.map(({ call }) => call.speaker);
    const atScope = presence?.post === 'periscope' ? presence : null;
    const wasAtScope = this.scopeYawDeg !== null;
    this.scopeYawDeg = atScope && turnDeg(view.boat.headingDeg, atScope.scopeBearingDeg);
    // Unseen, the room must still get ready, and let go of the panel that the captain has left.
    if (!atScope || !wasAtScope || !this.isReady)
      this.room.draw(view, presence, speakers, comfort, dtS);
    else this.room.passTime(view, comfort, dtS);
    if (atScope) this.eyepiece.draw(view, atScope, keyName, dtS, sinceTickS);
    else this.eyepiece.standBy(view);
    if (presence) {
      this.overlay.draw({
        view,
        keyName,
        captions: captions.showing,
        directionDeg: (man) => this.directionDeg(man),
        advice: this.adviceFor(view, presence.post),
        post: presence.post,
        hint: this.hintFor(presence, view, keyName),
        showsCrosshair: presence.post === null && presence.pointerPx === null,
        hasLargeText: comfort.largeText,
        wheel: presence.wheel,
      });
    }
    this.isReady ||= this.isWalkerSettled && this.room.isReady();
    if (this.isReady) void this.eyepiece.load();
    return this.isReady && !(atScope && this.eyepiece.isLoading);
  }

  lowerQuality(): void {
    this.room.lowerQuality();
    this.eyepiece.lowerQuality();
  }

  ears(): { positionM: RoomPoint; yawDeg: number } {
    const { positionM, yawDeg } = this.room.camera.eye;
    return { positionM, yawDeg: this.scopeYawDeg ?? yawDeg };
  }

  look(rightDeg: number, downDeg: number): void {
    this.room.camera.look(rightDeg, downDeg);
  }

  postAt(pointerPx: ViewPx | null): Post | null {
    return this.room.postAt(pointerPx);
  }

  press(pointerPx: ViewPx): void {
    if (this.following) this.room.press(pointerPx, this.following.view);
  }

  move(pointerPx: ViewPx): void {
    if (this.following) this.room.move(pointerPx, this.following.view);
  }

  release(): void {
    this.room.panels.pointer.release();
  }

  scroll(steps: number): void {
    if (this.following) this.room.panels.pointer.scroll(steps, this.following.view);
  }

  scopeFieldDeg(): number {
    return fieldDeg(this.following?.view.periscope.highPower ?? false);
  }

  private gaze(dtS: number): void {
    this.gazeS += dtS;
    this.look(GAZE.swingDeg * GAZE.radPerS * Math.cos(GAZE.radPerS * this.gazeS) * dtS, 0);
  }

  private directionDeg(man: CrewId): number {
    const { positionM, yawDeg } = this.ears();
    return turnDeg(yawDeg, roomBearingDeg(positionM, CREW_POSTS[man].working.positionM));
  }

  /** Worked out twice a second at most, since it fits the whole TMA plot. */
  private adviceFor(view: View, post: Post | null): string | null {
    const tick = Math.floor(view.tick / 5);
    if (tick !== this.advice.tick || post !== this.advice.post) {
      this.advice = { tick, post, text: nextStep(view, post) };
    }
    return this.advice.text;
  }

  private hintFor(
    { post, pointerPx }: Presence,
    view: View,
    keyName: KeyNamer,
  ): OverlayFrame['hint'] {
    const { hovered, held } = this.room.panels.pointer;
    const faced = post === null ? this.postAt(pointerPx) : null;
    const isWorkable = hovered && (actionsOf(hovered).length > 0 || 'hint' in hovered);
    this.canvas.style.cursor = faced || isWorkable ? 'pointer' : '';

    const across = pointerPx ? pointerPx[0] / innerWidth : 0.5;
    const pointerDown = pointerPx ? pointerPx[1] / innerHeight : 0.5;
    const down = pointerDown + (pointerDown > 0.78 ? -1.2 * HINT_DROP : HINT_DROP);
    if (faced)
      return { lines: postHint(faced, keyName, faced === this.postAt(null)), across, down };
    if (!hovered || held) return null;
    const lines = instrumentHint(hovered, view, keyName);
    return { lines, across, down: otherHelpOf(hovered, view) ? UNDER_THE_SCREENS : down };
  }
}

export async function createPatrolScene(
  engine: AbstractEngine,
  { quality, view }: { quality: Quality; view: keyof typeof VIEWPOINTS },
  onProgress: Progress,
): Promise<PatrolScene> {
  const stage = await createStage(engine, { quality }, onProgress);
  stage.scene.detachControl();
  const canvas = engine.getRenderingCanvas() as HTMLCanvasElement;
  return new PatrolScene(
    new ControlRoom(stage, quality, VIEWPOINTS[view]),
    new Eyepiece(engine, quality, modelBytes),
    new Overlay(engine),
    canvas,
  );
}
