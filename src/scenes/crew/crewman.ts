import { separationDeg, turnDeg } from '../../core/angles';
import { clamp } from '../../core/numbers';
import { createStream, type RandomStream } from '../../core/random';
import type { CrewId, StationId } from '../../core/stationIds';
import { LOOKS, type Look } from '../../procedural/crew/looks';
import {
  HABITS,
  handAt,
  ofSide,
  pair,
  pointing,
  type HandPose,
  type Posture,
} from '../../procedural/crew/posture';
import { HEIGHTS_M, sizeOf, type Side } from '../../procedural/crew/skeleton';
import { add, distance, subtract, type Point } from '../../procedural/modelling/vectors';
import {
  beforePanel,
  CREW_POSTS,
  roomBearingDeg,
  type CrewPost,
  type RoomPoint,
  type Stance,
} from '../../procedural/room/layout';
import type { Instrument } from '../../stations/panel';
import type { View } from '../../stations/state';
import { BodyMotion, type Intention } from './bodyMotion';
import { idleChore, orderedChore, type Chore, type HandJob } from './chores';
import { deskM, plateToRoom, handPlacementOn } from './controls';
import { Footing } from './footing';

/** What goes on round the men. */
export interface Surroundings {
  view: View;
  eyeM: RoomPoint;
  /** The captain's feet. */
  captainM: RoomPoint;
  /** The station that he has taken. */
  taken: StationId | null;
  speakers: readonly CrewId[];
}

/** He turns his head and shoulders this far before he moves his feet. */
const OVER_SHOULDER_DEG = 38;
const [TALK_S, POINT_S] = [2.4, 2.2];
/** A captain who has just left a station stands within this of its man's place. */
const OVERLOOKED_M = 0.9;
/** He keeps his hands off the panel until he is this near to his place, and this square to it. */
const [AT_POST_M, AT_POST_DEG] = [0.4, 35];
/** To point through his own panel he keeps his arm bent. */
const [CLEAR_OF_PANEL_DEG, CROOKED_ARM_M] = [55, 0.45];
const [NOTICE_M, NOTICE_S] = [0.9, 2];
const BRACING_SHOCK = 0.2;

/** One man's conduct: where he goes, what he looks at, and what his hands do. It draws nothing. */
export class Crewman {
  readonly footing: Footing;
  readonly post: CrewPost;
  private readonly look: Look;
  private readonly dice: RandomStream;
  private readonly body: BodyMotion;
  private chore: Chore | null = null;
  private pointed: { atM: RoomPoint; leftS: number } | null = null;
  private talkLeftS = 0;
  private wasSpeaking = false;
  private hasNoticed = false;
  private isRelieved = false;

  constructor(readonly id: CrewId) {
    [this.look, this.post] = [LOOKS[id], CREW_POSTS[id]];
    this.dice = createStream(1, id);
    this.footing = new Footing(sizeOf(this.look));
    this.footing.placeAt(this.post.working);
    this.body = new BodyMotion(this.look, this.dice);
  }

  /** His next pose is taken at once, wherever he should then be. */
  reset(): void {
    this.chore = this.pointed = null;
    this.body.shock = 0;
    this.isRelieved = false;
  }

  work(instrument: Instrument, view: View): void {
    if (this.chore)
      this.chore = orderedChore(instrument, this.post, this.chore.rightM, this.dice, view);
  }

  pointAt(atM: RoomPoint): void {
    this.pointed = { atM, leftS: POINT_S };
  }

  brace(strength: number): void {
    this.body.shock = Math.max(this.body.shock, 1.6 * strength);
  }

  update(around: Surroundings, dtS: number): Posture {
    const { footing, post } = this;
    const atOnce = this.chore === null;
    const chore = this.nextChore(around.view, dtS);
    this.noticeCaptain(chore, around);
    const isSpeaking = around.speakers.includes(this.id);
    this.talkLeftS = isSpeaking && !this.wasSpeaking ? TALK_S : this.talkLeftS - dtS;
    this.wasSpeaking = isSpeaking;
    if (this.pointed && (this.pointed.leftS -= dtS) < 0) this.pointed = null;

    const isOverlooked = distance(around.captainM, post.working.positionM) < OVERLOOKED_M;
    // He stays out of the captain's view until that has moved on, or there is an order to obey.
    const isRelieved = (this.isRelieved =
      around.taken === post.station || (this.isRelieved && isOverlooked && !chore.isOrdered));
    const isBusy = chore.isOrdered || this.body.shock > BRACING_SHOCK;
    const pointedM = isRelieved || isBusy ? undefined : this.pointed?.atM;
    const attends = !isBusy && (isSpeaking || chore.attention === 'turn');
    const place = this.placeFor(chore, pointedM ?? (attends ? around.eyeM : null));
    const goal = isRelieved ? post.aside : place;
    if (atOnce) footing.placeAt(goal);
    else footing.makeFor(goal, isRelieved ? 'hurry' : 'walk', around.captainM, dtS);

    const isAtPost =
      !isRelieved &&
      distance(footing.positionM, place.positionM) < AT_POST_M &&
      Math.abs(turnDeg(footing.yawDeg, post.working.yawDeg)) < AT_POST_DEG;
    const isTalking = isSpeaking && this.talkLeftS > 0;
    const jobs = pair((side) => this.jobOf(side, chore, isAtPost, isTalking && !isRelieved));
    const looksRound = isSpeaking || chore.attention !== 'panel';
    const lookAtM = looksRound && !isBusy ? around.eyeM : this.workM(chore, around.view);
    const intention: Intention = {
      hands: pair((side) => this.handFor(ofSide(jobs, side), side, chore, around.view)),
      lookAtM: footing.local(lookAtM),
      isTalking,
    };
    if (pointedM) this.point(intention, pointedM);
    return this.body.move(intention, footing.footPoses(), dtS, atOnce);
  }

  private nextChore(view: View, dtS: number): Chore {
    if (this.chore && (this.chore.leftS -= dtS) > 0) return this.chore;
    return (this.chore = idleChore(this.look, this.post, this.chore?.rightM ?? 0, this.dice, view));
  }

  /** He looks round when the captain comes up to him. */
  private noticeCaptain(chore: Chore, { captainM }: Surroundings): void {
    const rangeM = distance(captainM, this.footing.positionM);
    if (rangeM > 1.5 * NOTICE_M) this.hasNoticed = false;
    if (rangeM > NOTICE_M || this.hasNoticed || chore.isOrdered) return;
    this.hasNoticed = true;
    [chore.attention, chore.leftS] = ['glance', NOTICE_S];
  }

  /** His place at the panel, turned as far as he must to face a point. */
  private placeFor({ rightM }: Chore, facedM: RoomPoint | null): Stance {
    const { station, working } = this.post;
    const positionM = add(
      working.positionM,
      subtract(beforePanel(station, rightM, 0), beforePanel(station, 0, 0)),
    );
    if (!facedM) return { positionM, yawDeg: working.yawDeg };
    const offDeg = turnDeg(working.yawDeg, roomBearingDeg(positionM, facedM));
    return {
      positionM,
      yawDeg: working.yawDeg + offDeg - clamp(offDeg, -OVER_SHOULDER_DEG, OVER_SHOULDER_DEG),
    };
  }

  private jobOf(side: Side, chore: Chore, isAtPost: boolean, gestures: boolean): HandJob {
    const job = ofSide(chore.jobs, side);
    if (isAtPost && this.body.shock > BRACING_SHOCK && !chore.isOrdered) return 'desk';
    if (isAtPost || job === 'on-hip') return job;
    if (side > 0 || !gestures) return 'hanging';
    return this.look.wears.includes('headphones') ? 'at-ear' : 'explaining';
  }

  private workM({ jobs, spot, rightM }: Chore, view: View): RoomPoint {
    const instrument = jobs.find((job) => typeof job !== 'string');
    const isWatched = instrument && instrument.kind !== 'yoke';
    return plateToRoom(
      this.post.station,
      isWatched ? handPlacementOn(instrument, 1, spot, view).onPlateM : [rightM, 0.15, 0],
    );
  }

  private handFor(job: HandJob, side: Side, { spot, rightM }: Chore, view: View): HandPose {
    const { station } = this.post;
    if (job === 'desk') {
      const atM = this.footing.local(deskM(station, rightM - 0.27 * side));
      const rise = station === 'plot' ? 0.25 : -0.15;
      return handAt(side, 'flat', atM, [-0.3 * side, rise, 1], [0, -1, 0], [0.8 * side, 0, -1]);
    }
    if (typeof job === 'string') return HABITS[job](this.look, side);
    const { grip, onPlateM } = handPlacementOn(job, side, spot, view);
    const atM = this.footing.local(plateToRoom(station, onPlateM));
    if (grip === 'fist') return handAt(side, grip, atM, [0, 0.15, 1], [-side, 0, 0]);
    // The hand carries on the line of the forearm, which rises from an elbow near the ribs.
    const along: Point = [atM[0] - 0.22 * side, station === 'plot' ? -0.4 : atM[1] - 1.15, 0.55];
    return handAt(side, grip, atM, along, [-0.5 * side, -1, 0]);
  }

  /** He looks along his arm at first, and then back at whomever he is telling. */
  private point(intention: Intention, pointedM: RoomPoint): void {
    const { footing, post } = this;
    const atM = footing.local(pointedM);
    const offPanelDeg = separationDeg(
      post.working.yawDeg,
      roomBearingDeg(footing.positionM, pointedM),
    );
    const reachM = offPanelDeg < CLEAR_OF_PANEL_DEG ? CROOKED_ARM_M : undefined;
    const hand: Side = atM[0] > 0 ? 1 : -1;
    const toward = subtract(atM, [0, HEIGHTS_M.shoulder, 0]);
    const { hands } = intention;
    if (toward[2] > 0)
      intention.hands = pair((side) =>
        side === hand ? pointing(side, toward, reachM) : ofSide(hands, side),
      );
    if ((this.pointed?.leftS ?? 0) > POINT_S / 2) intention.lookAtM = atM;
  }
}
