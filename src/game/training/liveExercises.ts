import { isDamaged } from '../../core/boat';
import { FASTER } from '../../stations/advice/rule';
import { isTorpedoComing } from '../../stations/conn/danger';
import { gave, hasLocked, lockedSound, sunk } from './checks';
import type { Exercise } from './exercise';

const WEATHER: Exercise = {
  scenario: {
    weather: { like: 'rain' },
    ships: [{ shipClass: 'trawler', eastM: -700, northM: 1100, headingDeg: 80, speedKt: 5 }],
  },
  steps: [
    {
      id: 'rain',
      text: 'Rain deafens both sides. Go slowly, lock the faint trace at sonar {go-sonar}, and see what she is.',
      post: 'sonar',
      glow: 'waterfall',
      done: (view, evidence) => hasLocked(view, evidence) && lockedSound(view) === 'trawler',
    },
    {
      id: 'neutral',
      text: 'A trawler, and neutral: sinking her would count against us. Always classify first.',
      post: 'sonar',
      glow: 'profiler',
      inTurn: true,
      isWait: true,
      done: (_view, { stepS }) => stepS > 7,
    },
  ],
};

const ESCORT: Exercise = {
  scenario: { ships: [{ shipClass: 'escort', eastM: 900, northM: 2200, headingDeg: 200 }] },
  steps: [
    {
      id: 'provoke',
      text: 'An escort will hunt us with practice charges. Draw her in: at sonar {go-sonar}, ping {ping}.',
      post: 'sonar',
      glow: 'ping',
      done: gave('ping'),
    },
    {
      id: 'layer',
      text: `Her pings carry poorly through the layer, though close in they may still find us. Hide under it {under-layer}. ${FASTER}`,
      post: 'helm',
      glow: 'under-layer',
      done: ({ boat, water }) => boat.depthM > water.layerDepthM,
    },
    {
      id: 'decoy',
      text: 'Drop a noisemaker {noisemaker} to give her something else to listen to.',
      post: 'fire-control',
      glow: 'noisemaker',
      done: gave('noisemaker'),
    },
    {
      id: 'silent',
      text: 'Run silent {silent-running} and creep away. It halts reloads and repairs.',
      post: 'helm',
      glow: 'silent-running',
      done: ({ boat }) => boat.silentRunning,
    },
    {
      id: 'endure',
      text: `Hold your nerve for two minutes. If you hear splashes, sprint and turn. ${FASTER}`,
      inTurn: true,
      isWait: true,
      done: (_view, { stepS }) => stepS > 120,
    },
  ],
};

const DAMAGE: Exercise = {
  scenario: {},
  steps: [
    {
      id: 'party',
      text: 'For exercise: we are hit! At damage control {go-damage-control}, click the rudder to mend it first.',
      post: 'damage-control',
      glow: 'state-board',
      opens: 'damage',
      inTurn: true,
      isMissed: ({ boat }) => !isDamaged(boat, 'hydrophones'),
      done: ({ boat }) => boat.faults[0]?.system === 'rudder' && isDamaged(boat, 'hydrophones'),
    },
    {
      id: 'mend',
      text: `One party mends one thing at a time, and not while we run silent {silent-running}. ${FASTER}`,
      post: 'damage-control',
      glow: 'repair-left',
      inTurn: true,
      isWait: true,
      done: ({ boat }) => boat.faults.length < 2,
    },
  ],
};

const TORPEDO: Exercise = {
  scenario: { ships: [{ shipClass: 'submarine', eastM: -1500, northM: 1200, headingDeg: 130 }] },
  steps: [
    {
      id: 'sprint',
      text: 'A practice torpedo is coming! Ring up FULL {engine-up} and get out of its way.',
      post: 'helm',
      glow: 'telegraph',
      opens: 'torpedo',
      inTurn: true,
      isMissed: (view) => !isTorpedoComing(view),
      done: ({ boat }) => boat.telegraph === 'full' || boat.telegraph === 'flank',
    },
    {
      id: 'dodge',
      text: 'Turn hard, and change depth {shallower} {deeper}. Against a homing fish, a noisemaker {noisemaker} helps too.',
      post: 'helm',
      glow: 'yoke',
      done: (_view, { turnedDeg, hasGiven }) => turnedDeg > 45 && hasGiven('depth', 'depth-by'),
    },
    {
      id: 'run-on',
      text: `Centre the rudder {midships} and keep going for two minutes. ${FASTER}`,
      post: 'helm',
      glow: 'midships',
      inTurn: true,
      isWait: true,
      done: ({ boat }, { stepS }) => stepS > 120 && Math.abs(boat.rudderDeg) < 1,
    },
  ],
};

const SUBMARINE: Exercise = {
  scenario: {
    boat: { depthM: 60 },
    ships: [
      { shipClass: 'submarine', eastM: -350, northM: 1300, headingDeg: 90, depthM: 60, speedKt: 4 },
    ],
  },
  steps: [
    {
      id: 'find',
      text: 'A submarine is near. Stay slow, lock her faint trace at sonar {go-sonar}, and mark her {mark}.',
      post: 'sonar',
      glow: 'waterfall',
      done: ({ sonar, fireControl }) =>
        sonar.locked !== null && fireControl.target === sonar.locked,
    },
    {
      id: 'run-depth',
      text: 'She is about 60 metres down. At fire control {go-fire-control}, crank RUN DEPTH to match.',
      post: 'fire-control',
      glow: 'tdc-run-depth-crank',
      done: ({ fireControl }) => Math.abs(fireControl.tdc.runDepthM - 60) <= 20,
    },
    {
      id: 'kill',
      text: 'Ping {ping}, wait for the echo, and fire {salvo} before she does. If they miss, mark, ping and fire again.',
      post: 'fire-control',
      glow: 'salvo',
      done: sunk,
    },
  ],
};

export const LIVE_EXERCISES = [WEATHER, ESCORT, DAMAGE, TORPEDO, SUBMARINE];
