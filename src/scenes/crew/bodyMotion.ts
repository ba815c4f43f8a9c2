import { radToDeg } from '../../core/angles';
import { clamp, lerp, smoothstep } from '../../core/numbers';
import { drawUniform, type RandomStream } from '../../core/random';
import type { Look } from '../../procedural/crew/looks';
import {
  atEase,
  blendHands,
  braced,
  ofSide,
  pair,
  syllables,
  type Posture,
} from '../../procedural/crew/posture';
import { HEAD_CENTRE_M, shoulderM } from '../../procedural/crew/skeleton';
import { add, distance, type Point } from '../../procedural/modelling/vectors';

/** What a man means his body to do, in his own frame. */
export interface Intention {
  hands: Posture['hands'];
  lookAtM: Point;
  isTalking: boolean;
}

/** Beyond this from shoulder to wrist, he leans in. */
const EASY_REACH_M = 0.47;
const [LEAN_DEG_PER_M, DEEPEST_LEAN_DEG] = [150, 36];
/** A hand aims high by this share of the way that it has to go, and so travels in an arc. */
const ARC = 0.3;
const BLINK_S = 0.2;

/** Eases a posture toward an intention, and keeps it alive with breath, sway and blinks. */
export class BodyMotion {
  /** From 0 to 1: what is left of the last blow. */
  shock = 0;
  private posture: Posture;
  /** The hands chase these, which chase the intention, so that they start as softly as they stop. */
  private leadHands: Posture['hands'];
  private crouch = 0;
  private timeS: number;
  private blinkInS = 1;
  private readonly breathRadPerS: number;

  constructor(
    private readonly look: Look,
    private readonly dice: RandomStream,
  ) {
    this.posture = atEase(look);
    this.leadHands = this.posture.hands;
    this.timeS = drawUniform(dice, 0, 100);
    this.breathRadPerS = drawUniform(dice, 1.3, 1.8);
  }

  /** With `atOnce` he is simply there. */
  move(
    { hands, lookAtM, isTalking }: Intention,
    feet: Posture['feet'],
    dtS: number,
    atOnce: boolean,
  ): Posture {
    const ease = (perS: number): number => (atOnce ? 1 : 1 - Math.exp(-perS * dtS));
    const was = this.posture;
    const timeS = (this.timeS += dtS);
    this.blinkInS -= dtS;
    if (this.blinkInS < -BLINK_S) this.blinkInS = drawUniform(this.dice, 1.5, 5);
    this.crouch = lerp(this.crouch, Math.min(1, this.shock), ease(16));
    this.shock *= Math.exp(-1.1 * dtS);

    const handEase = ease(11 + 14 * this.crouch);
    this.leadHands = pair((side) => {
      const [lead, goal] = [ofSide(this.leadHands, side), ofSide(hands, side)];
      const liftM = atOnce ? 0 : ARC * distance(ofSide(was.hands, side).wristM, goal.wristM);
      return blendHands(lead, { ...goal, wristM: add(goal.wristM, [0, liftM, 0]) }, handEase);
    });
    const [rightM, leftM] = pair((side) => {
      const { wristM } = ofSide(hands, side);
      const strainM = Math.max(0, distance(wristM, shoulderM(this.look, side)) - EASY_REACH_M);
      return strainM * smoothstep(wristM[2], 0.1, 0.25);
    });
    const leanDeg = Math.min(DEEPEST_LEAN_DEG, 2 + LEAN_DEG_PER_M * Math.max(rightM, leftM));
    const [acrossM, downM, aheadM] = [lookAtM[0], HEAD_CENTRE_M[1] - lookAtM[1], lookAtM[2]];
    const yawDeg = clamp(radToDeg(Math.atan2(acrossM, aheadM)), -100, 100);
    // The eyes do some of the looking down.
    const pitchDeg = 0.75 * radToDeg(Math.atan2(downM, Math.hypot(acrossM, aheadM)));
    const twistDeg = 0.3 * yawDeg + 50 * (rightM - leftM);

    this.posture = {
      hipsM: [
        0.028 * Math.tanh(3 * Math.sin(0.43 * timeS)) + 0.004 * Math.sin(1.1 * timeS),
        -0.008,
        -0.0012 * was.leanDeg,
      ],
      leanDeg: lerp(was.leanDeg, leanDeg, ease(5)),
      twistDeg: lerp(was.twistDeg, twistDeg, ease(4)),
      breath: Math.sin(this.breathRadPerS * timeS),
      gazeYawDeg: lerp(was.gazeYawDeg, yawDeg + 2 * Math.sin(0.9 * timeS), ease(6)),
      gazePitchDeg: lerp(
        was.gazePitchDeg,
        pitchDeg + (isTalking ? 4 * Math.sin(5 * timeS) : 0),
        ease(6),
      ),
      glanceDeg: yawDeg - was.gazeYawDeg,
      blink: this.blinkInS < 0 ? Math.sin((-Math.PI * this.blinkInS) / BLINK_S) : 0,
      mouth: lerp(was.mouth, isTalking ? syllables(timeS) : 0, ease(30)),
      hands: pair((side) =>
        blendHands(ofSide(was.hands, side), ofSide(this.leadHands, side), handEase),
      ),
      feet,
    };
    return braced(this.posture, this.crouch);
  }
}
