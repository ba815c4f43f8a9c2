import { separationDeg } from '../../core/angles';
import { knotsToMps } from '../../core/units';
import { FASTER } from '../../stations/advice/rule';
import { lastRangeS } from '../../stations/fire-control/target';
import type { View } from '../../stations/state';
import { fired, gave, hasLocked, isRanged, lockedSound, sunk, toPeriscopeDepth } from './checks';
import type { Exercise } from './exercise';

/** At high power the eyepiece shows about this much to each side of its centre line. */
const IN_VIEW_DEG = 5;

const hasShipInView = ({ periscope: { optics, bearingDeg } }: View): boolean =>
  optics?.ships.some((ship) => separationDeg(ship.bearingDeg, bearingDeg) < IN_VIEW_DEG) ?? false;

/** A solution from before the echo would know nothing of it. */
function isSolvedOnRange(view: View): boolean {
  const { solution } = view.fireControl;
  return solution !== null && solution.timeS >= (lastRangeS(view) ?? 0);
}

export const FIRST_SHOT: Exercise = {
  scenario: {
    boat: { scopeRaised: true, tubes: ['straight', 'straight'] },
    weather: { like: 'calm' },
    ships: [
      {
        shipClass: 'freighter',
        eastM: -330,
        northM: 1050,
        headingDeg: 90,
        speedKt: 7,
        tonnageGrt: 4200,
      },
    ],
  },
  isSolved: true,
  steps: [
    {
      id: 'first-fire',
      text: 'A target ship is crossing our bow, and we have her solved. Fire {salvo}.',
      post: 'fire-control',
      glow: 'salvo',
      done: fired,
    },
    {
      id: 'first-hit',
      text: 'Watch her through the periscope {go-periscope}. If both fish miss, fire again {salvo}.',
      post: 'periscope',
      done: sunk,
    },
    {
      id: 'first-sinking',
      text: 'She is going down. Watch as long as you like, then step back {take-or-leave}.',
      inTurn: true,
      needsNoShips: true,
      done: gave('left-station'),
    },
  ],
};

export const THE_ROOM: Exercise = {
  scenario: {},
  steps: [
    {
      id: 'walk',
      text: 'Walk a few paces with {walk}, and drag the mouse to look round. {take-or-leave} steps back from a post.',
      done: gave('walked'),
    },
    {
      id: 'take',
      text: 'Face a station and take it {take-or-leave}, or click it. Try the helm, forward on the left.',
      post: 'helm',
      done: gave('took-station'),
    },
    {
      id: 'leave',
      text: 'Point at a control to learn its name and key. Then step back {take-or-leave}.',
      inTurn: true,
      done: gave('left-station'),
    },
    {
      id: 'call',
      text: "A station's key works anywhere: away from it, its man takes the order. Ring up more speed {engine-up}.",
      inTurn: true,
      done: gave('ring-up'),
    },
    {
      id: 'wheel',
      text: 'Orders are on the wheel too. Open it {wheel} or right-click, then pick Speed and Slow.',
      done: (_view, { given }) => given('used-wheel') && given('ring-slow'),
    },
  ],
};

export const STATION_DRILL: Exercise = {
  scenario: {},
  steps: [
    {
      id: 'telegraph',
      text: 'Take the helm {go-helm} and click HALF on the telegraph. Speed is noise, and it deafens us.',
      post: 'helm',
      glow: 'telegraph',
      inTurn: true,
      done: ({ boat }) => boat.telegraph === 'half',
    },
    {
      id: 'rudder',
      text: 'Put the rudder over: drag the yoke, or press {rudder-port} or {rudder-starboard}.',
      post: 'helm',
      glow: 'yoke',
      done: ({ boat }) => Math.abs(boat.rudderDeg) >= 5 && boat.orderedCourseDeg === null,
    },
    {
      id: 'course',
      text: 'Click a course on the compass, or order one {course-left} {course-right}. The helmsman will steady her on it.',
      post: 'helm',
      glow: 'compass',
      inTurn: true,
      done: ({ boat }) => boat.orderedCourseDeg !== null,
    },
    {
      id: 'dive',
      text: 'Dive past 45 metres: click 50 on the depth gauge, or press {deeper} four times.',
      post: 'helm',
      glow: 'depth',
      done: ({ boat }) => boat.depthM > 45,
    },
    {
      id: 'blow',
      text: 'In an emergency, blow the tanks {blow}. It is fast, very loud, and costs air.',
      post: 'ballast',
      glow: 'blow',
      done: ({ boat }) => boat.blowing,
    },
    {
      id: 'slow',
      text: 'Masts cannot stand speed. Ring down to SLOW, or STOP {engine-down}.',
      post: 'helm',
      glow: 'telegraph',
      inTurn: true,
      done: ({ boat }) => boat.telegraph === 'slow' || boat.telegraph === 'stop',
    },
    {
      ...toPeriscopeDepth('settle'),
      text: 'A blow puts her on the surface, in plain sight. Once she is up, order periscope depth {periscope-depth}.',
    },
    {
      id: 'snorkel',
      text: 'At ballast control {go-ballast}, raise the snorkel {snorkel}. The diesels recharge battery and air.',
      post: 'ballast',
      glow: 'snorkel-switch',
      inTurn: true,
      done: ({ boat }) => boat.dieselsRunning,
    },
    {
      id: 'air',
      text: 'See the air gauges climb. Diesels are loud, so lower the snorkel {snorkel} when you can.',
      post: 'ballast',
      glow: 'snorkel-switch',
      inTurn: true,
      done: ({ boat }) => !boat.masts.snorkel.raised,
    },
  ],
};

export const SONAR_ATTACK: Exercise = {
  scenario: {
    ships: [
      {
        shipClass: 'freighter',
        eastM: -1500,
        northM: 3300,
        headingDeg: 115,
        speedKt: 6,
        tonnageGrt: 3000,
      },
    ],
  },
  steps: [
    {
      id: 'lock',
      text: 'Take sonar {go-sonar}. The bright line is a ship. Click it to lock on, or press {contact-right}.',
      post: 'sonar',
      glow: 'waterfall',
      done: hasLocked,
    },
    {
      id: 'classify',
      text: 'Hold the lock. The profiler matches her sound: low lines mean a merchant.',
      post: 'sonar',
      glow: 'profiler',
      inTurn: true,
      isWait: true,
      done: (view, { stepS }) => stepS > 4 && Boolean(lockedSound(view)),
    },
    {
      id: 'mark',
      text: 'Mark her as the target {mark}. Her bearings now go to fire control.',
      post: 'sonar',
      glow: 'mark',
      done: ({ sonar, fireControl }) =>
        sonar.locked !== null && fireControl.target === sonar.locked,
    },
    {
      id: 'first-leg',
      text: `Bearings alone give no range. Watch a minute of them on the TMA plot {go-fire-control}. ${FASTER}`,
      post: 'fire-control',
      glow: 'tma-plot',
      inTurn: true,
      isWait: true,
      done: (_view, { stepS }) => stepS > 60,
    },
    {
      id: 'second-leg',
      text: 'Now turn 60° either way at the helm {go-helm}. Bearings from a second leg pin her down.',
      post: 'helm',
      glow: 'compass',
      done: (_view, { turnedDeg }) => turnedDeg > 50,
    },
    {
      id: 'ping',
      text: 'A ping gives her exact range, but tells everyone that we are here. At sonar {go-sonar}, ping {ping}.',
      post: 'sonar',
      glow: 'ping',
      done: (view, { hasGiven }) => hasGiven('ping') && isRanged(view),
    },
    {
      id: 'solve',
      text: 'At fire control {go-fire-control}, solve {auto-solve}. The amber curve should lie on the dots.',
      post: 'fire-control',
      glow: 'auto-solve',
      inTurn: true,
      done: isSolvedOnRange,
    },
    {
      id: 'fire',
      text: 'When the solution lamp is lit, fire {salvo}.',
      post: 'fire-control',
      glow: 'salvo',
      done: fired,
    },
    {
      id: 'wire',
      text: 'While a fish trails its wire, click the scope to steer it, or nudge it {fish-left} {fish-right}. If none does, fire again {salvo}.',
      post: 'fire-control',
      glow: 'tactical-scope',
      done: (_view, { given }) => given('aim-fish') || given('nudge-fish'),
    },
    {
      id: 'sink',
      text: `Wait for the hit. ${FASTER} If they miss, ping {ping}, solve {auto-solve} and fire again.`,
      post: 'fire-control',
      done: sunk,
    },
  ],
};

export const CRIPPLE_AND_FINISH: Exercise = {
  scenario: {
    boat: { telegraph: 'stop', homing: 1, tubes: ['homing', 'straight'] },
    ships: [
      {
        shipClass: 'tanker',
        eastM: -700,
        northM: 1300,
        headingDeg: 90,
        speedKt: 5,
        tonnageGrt: 14_000,
      },
    ],
  },
  isSolved: true,
  steps: [
    {
      id: 'cripple',
      text: 'Homing fish are scarce, and light: they go for the screws. This tanker is solved. Fire the one in tube 1 {fire-tube-1}.',
      post: 'fire-control',
      glow: 'tube-1',
      done: fired,
    },
    {
      id: 'wait-hit',
      text: 'Run time on {run-on}. It stops by itself when something needs you.',
      inTurn: true,
      isWait: true,
      isMissed: (_view, { stepS }) => stepS > 320,
      done: (_view, { hasHit }) => hasHit,
    },
    {
      id: 'look-again',
      text: 'A big ship outlives one such hit, and loses her way. Mark her afresh at the periscope {go-periscope} with {scope-mark}.',
      post: 'periscope',
      inTurn: true,
      done: gave('scope-mark'),
    },
    {
      id: 'slow-tdc',
      text: 'She is slowing to a crawl. At fire control {go-fire-control}, crank SPEED down to 2 knots or less.',
      post: 'fire-control',
      glow: 'tdc-speed-crank',
      done: ({ fireControl }) => fireControl.tdc.target.speedMps <= knotsToMps(2.01),
    },
    {
      id: 'finish',
      text: 'The LOAD switches choose what each tube takes. We have only straight-runners, which are heavy and do not home. Fire {salvo}. If she floats, mark her and fire again.',
      post: 'fire-control',
      glow: 'salvo',
      done: sunk,
    },
  ],
};

export const PERISCOPE: Exercise = {
  scenario: {
    ships: [{ shipClass: 'freighter', eastM: 1100, northM: 1500, headingDeg: 255, speedKt: 6 }],
  },
  steps: [
    toPeriscopeDepth('scope-depth'),
    {
      id: 'look',
      text: 'Go to the periscope {go-periscope}. If it stays down, raise it {scope}.',
      post: 'periscope',
      inTurn: true,
      done: (view, { given }) => given('at-eyepiece') && view.boat.masts.scope.raised,
    },
    {
      id: 'power',
      text: 'Drag to find the ship, which began to starboard. Then change to high power {scope-power}.',
      post: 'periscope',
      done: (view) => view.periscope.highPower && hasShipInView(view),
    },
    {
      id: 'stadimeter',
      text: 'Put the centre line on her and mark {scope-mark}. That gives her range without a ping.',
      post: 'periscope',
      done: (view, { hasGiven }) => hasGiven('scope-mark') && isRanged(view),
    },
    {
      id: 'exposure',
      text: 'The meter shows the risk that our scope is seen. Keep looks short: lower it {scope}.',
      post: 'periscope',
      glow: 'scope-switch',
      inTurn: true,
      done: ({ boat }) => !boat.masts.scope.raised,
    },
  ],
};
