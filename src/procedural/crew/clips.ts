/** The looping animations that a crewman's file carries. */
import { smoothstep } from '../../core/numbers';
import { series, type Channel, type Clip } from '../modelling';
import { add } from '../modelling/vectors';
import type { Look } from './looks';
import {
  atEase,
  blendHands,
  braced,
  footAtEase,
  HABITS,
  handAt,
  pair,
  pointing,
  syllables,
  type HandPose,
  type Posture,
} from './posture';
import { HEIGHTS_M, jointNode, skeletonOf, type Side } from './skeleton';
import { Solver } from './solver';

/** A posture for each share of a loop, from 0 to 1. */
type Act = (look: Look, share: number) => Posture;

const wave = (share: number, cycles = 1): number => Math.sin(2 * Math.PI * cycles * share);
/** Rises to 1 for the middle of a loop. */
const spell = (share: number, from = 0.05, to = 0.95): number =>
  smoothstep(share, from, from + 0.2) * smoothstep(share, to, to - 0.2);

function raising(
  posture: Posture,
  wanted: (side: Side) => HandPose | null,
  share: number,
): Posture['hands'] {
  return pair((side) => {
    const hand = posture.hands[side > 0 ? 1 : 0];
    return blendHands(hand, wanted(side) ?? hand, share);
  });
}

const idle: Act = (look, share) => {
  const posture = atEase(look);
  const hand = look.girth > 1.04 ? 1 : -1;
  return {
    ...posture,
    hipsM: add(posture.hipsM, [0.025 * hand * wave(share), 0, 0]),
    breath: wave(share, 2),
    gazeYawDeg: 22 * hand * wave(share) ** 3,
    glanceDeg: 10 * hand * wave(share, 2),
    blink: smoothstep(Math.abs(share - 0.5), 0.012, 0),
    hands: raising(
      posture,
      (side) => (side === hand ? HABITS['on-hip'](look, side) : null),
      spell(share, 0.2),
    ),
  };
};

const work: Act = (look, share) => {
  const hands = pair((side) =>
    side > 0
      ? handAt(side, 'flat', [0.24, 0.93, 0.3], [-0.2, -0.3, 1], [0, -1, 0])
      : handAt(
          side,
          'finger',
          [-0.16 + 0.1 * wave(share), 1.26, 0.52 + 0.025 * wave(share, 4)],
          [0.1, 0.2, 1],
          [0.4, -1, 0],
        ),
  );
  return {
    ...atEase(look),
    leanDeg: 9,
    breath: wave(share),
    gazePitchDeg: 16,
    gazeYawDeg: 10 * wave(share) - 8,
    hands,
  };
};

const walk: Act = (look, share) => {
  const posture = atEase(look);
  const swing = (side: Side): number => side * wave(share);
  return {
    ...posture,
    leanDeg: 4,
    twistDeg: 6 * wave(share),
    hands: pair((side) => {
      const hand = HABITS.hanging(look, side);
      return { ...hand, wristM: add(hand.wristM, [0, 0.02, -0.13 * swing(side)]) };
    }),
    feet: pair((side) => ({
      ankleM: [
        0.1 * side,
        HEIGHTS_M.ankle + 0.07 * Math.max(0, side * wave(share + 0.25)),
        0.24 * swing(side),
      ],
      yawDeg: footAtEase(side).yawDeg / 2,
    })),
  };
};

const report: Act = (look, share) => {
  const posture = atEase(look);
  const turn = spell(share);
  const hands = raising(posture, (side) => (side > 0 ? HABITS.explaining(look, side) : null), turn);
  return {
    ...posture,
    hands,
    twistDeg: 18 * turn,
    gazeYawDeg: 40 * turn,
    mouth: turn * syllables(2 * share),
  };
};

const point: Act = (look, share) => {
  const posture = atEase(look);
  const hands = raising(
    posture,
    (side) => (side < 0 ? pointing(side, [-0.6, 0.1, 1]) : null),
    spell(share),
  );
  return { ...posture, hands, gazeYawDeg: -28 * spell(share) };
};

const brace: Act = (look, share) => {
  const posture = atEase(look);
  const strain = smoothstep(share, 0, 0.12) * smoothstep(share, 1, 0.4);
  const grab = (side: Side): HandPose =>
    handAt(side, 'fist', [0.3 * side, 0.92, 0.3], [0, -0.4, 1], [0, -1, 0]);
  return braced({ ...posture, hands: raising(posture, grab, strain) }, strain);
};

const ACTS: Readonly<Record<string, { act: Act; durationS: number; keys: number }>> = {
  idle: { act: idle, durationS: 8, keys: 64 },
  work: { act: work, durationS: 4, keys: 32 },
  walk: { act: walk, durationS: 1.1, keys: 16 },
  report: { act: report, durationS: 2, keys: 32 },
  point: { act: point, durationS: 2.5, keys: 20 },
  brace: { act: brace, durationS: 1.6, keys: 20 },
};

export const CLIP_NAMES = Object.keys(ACTS);

/** `phase` is the share of the loop at which he starts. */
export function clipOf(name: string, man: string, look: Look, phase = 0): Clip {
  const { act, durationS, keys } = ACTS[name];
  const skeleton = skeletonOf(look);
  const frames = series(keys + 1, (key) => {
    const solver = new Solver(skeleton);
    solver.solve(act(look, (phase + key / keys) % 1));
    return solver;
  });
  const timesS = series(keys + 1, (key) => (durationS * key) / keys);
  const turns = skeleton.map(({ name: joint }): Channel => ({
    node: jointNode(man, joint),
    path: 'rotation',
    timesS,
    values: frames.map((frame) => frame.turns.get(joint) ?? []),
  }));
  const hips: Channel = {
    node: jointNode(man, 'hips'),
    path: 'position',
    timesS,
    values: frames.map(({ hipsM }) => hipsM),
  };
  return { name, channels: [hips, ...turns] };
}
