import { turnDeg } from '../../core/angles';
import { trueBearingDeg } from '../../core/geometry';
import { TORPEDOES } from '../../core/tuning/weapons';
import { knotsText, yardsText } from '../../core/words';
import { beliefError } from '../beliefError';
import { causeOfMiss, reasonForHit, type Ended } from './reasons';
import type { Shot } from './shot';

/** Smaller errors are not worth a mention. */
const NOTABLE = { bearingDeg: 0.5, rangeM: 150, courseDeg: 3, speedMps: 0.2, spreadDeg: 0.25 };

function sidewaysText(angleDeg: number): string {
  return `${Math.round(2 * Math.abs(angleDeg)) / 2}° ${angleDeg < 0 ? 'left' : 'right'}`;
}

function solutionText({ from, believed, real }: Shot): string {
  const { rangeM, courseDeg, speedMps } = beliefError(from, believed, real);
  const bearingDeg = turnDeg(trueBearingDeg(from, real), trueBearingDeg(from, believed));
  const errors = [
    Math.abs(bearingDeg) > NOTABLE.bearingDeg && `${sidewaysText(bearingDeg)} of her`,
    Math.abs(rangeM) > NOTABLE.rangeM &&
      `${yardsText(Math.abs(rangeM))} yd ${rangeM > 0 ? 'long' : 'short'}`,
    courseDeg > NOTABLE.courseDeg && `${Math.round(courseDeg)}° off her course`,
    Math.abs(speedMps) > NOTABLE.speedMps &&
      `${knotsText(Math.abs(speedMps))} kt ${speedMps > 0 ? 'fast' : 'slow'}`,
  ].filter(Boolean);
  return `At launch the TDC was ${errors.join(', ') || 'right'}`;
}

function spreadText({ spreadDeg }: Shot): string {
  return Math.abs(spreadDeg) < NOTABLE.spreadDeg
    ? 'No spread'
    : `Spread ${sidewaysText(spreadDeg)}`;
}

function guidanceText({ type, wasSteered, homing, pass, targetId, nameOf }: Ended): string {
  if (type === 'straight') return 'It was a straight-runner';
  const subject = wasSteered ? 'It was steered, and' : 'It';
  if (!homing) return `${subject} never homed${pass.wasArmed ? '' : ': it passed her unarmed'}`;
  const ids = [...new Set([homing.firstId, homing.lastId])];
  const [first, last] = ids.map((id) => (id === targetId ? 'her' : nameOf(id)));
  const switched = last ? `, then on ${last}` : '';
  return `${subject} homed on ${first} after ${yardsText(homing.fromRunM)} yd${switched}`;
}

function passText({ type, pass, isClosing, targetId, ground, nameOf }: Ended): string {
  const { hitRangeM, hitDepthM } = TORPEDOES[type];
  const [target, miss] = [nameOf(targetId), `${yardsText(pass.missM)} yd`];
  if (pass.wasSinking) return `came within ${miss} of ${target}`;
  if (isClosing) return `ran ${ground ? `into the ${ground}` : 'out'} ${miss} short of ${target}`;
  if (pass.missM > hitRangeM) return `passed ${miss} ${pass.side} of ${target}`;
  if (Math.abs(pass.belowM) <= hitDepthM) return `ran harmlessly by ${target}`;
  return `passed ${Math.round(Math.abs(pass.belowM))} m ${pass.belowM > 0 ? 'under' : 'over'} ${target}`;
}

function outcomeSentences(shot: Ended): string[] {
  const { struckId, targetId, pass, nameOf } = shot;
  if (struckId === targetId) {
    const state = pass.wasSinking ? ', already sinking' : '';
    return [`hits its target, ${nameOf(targetId)}${state}`, reasonForHit(shot)];
  }
  const outcome =
    struckId === null
      ? `${passText(shot)}, its target`
      : `hits ${nameOf(struckId)}, but was aimed at ${nameOf(targetId)}`;
  return [outcome, `Largest cause: ${causeOfMiss(shot)}`];
}

/** What became of a shot and why, to follow the torpedo's name. `damage` says what a hit did. */
export function shotText(shot: Ended, damage: string[] = []): string {
  const facts = [solutionText(shot), spreadText(shot), guidanceText(shot)];
  if (shot.ground && !shot.isClosing) facts.push(`It ended on the ${shot.ground}`);
  const [outcome, reason] = outcomeSentences(shot);
  return `${[outcome, ...damage, reason, ...facts].join('. ')}.`;
}
