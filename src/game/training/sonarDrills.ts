import { classNamed } from '../../core/recognition';
import { lockedContact } from '../../stations/sonar/contacts';
import type { ScrewCount, SonarPage } from '../../stations/sonar/state';
import { gave, hasLocked } from './checks';
import type { Exercise, Step } from './exercise';

/** The one class with lines at 60, 172 and 288 Hz. She has five blades, and makes 6.6 turns a knot. */
const SELIGER = classNamed('Seliger');
const SPEED_KT = 10;
const TURNS_WITHIN_SHARE = 0.05;

const SCENARIO: Exercise['scenario'] = {
  ships: [{ shipClass: 'tanker', eastM: -1800, northM: 2600, headingDeg: 90, speedKt: SPEED_KT }],
};

const isHerTurns = ({ turnsPerMinute }: ScrewCount): boolean =>
  Math.abs(turnsPerMinute / (SELIGER.turnsPerKt * SPEED_KT) - 1) < TURNS_WITHIN_SHARE;

const lock = (id: string, aim: string): Step => ({
  id,
  text: `We shall ${aim} by ear. At sonar {go-sonar}, click her trace to lock on, or press {contact-right}.`,
  post: 'sonar',
  glow: 'contact-right',
  done: hasLocked,
});

const turnTo = (page: SonarPage, text: string): Step => ({
  id: `${page}-page`,
  text,
  post: 'sonar',
  glow: 'sonar-page',
  inTurn: true,
  done: ({ sonar }) => sonar.page === page,
});

export const NAMING_A_SHIP: Exercise = {
  scenario: SCENARIO,
  variant: SELIGER.variant,
  steps: [
    lock('lock-for-lines', 'name this ship'),
    turnTo(
      'narrowband',
      'Every class has a voice of its own. Turn the page {sonar-page} until NARROWBAND shows.',
    ),
    {
      id: 'track-line',
      text: 'Each stripe is one of her machines. Click a high one, or hop to it {cursor-next}, and TRACK it {enter-cursor}. If she turns, it bends.',
      post: 'sonar',
      inTurn: true,
      done: (view, evidence) => evidence.given('enter-cursor') && view.sonar.page === 'narrowband',
    },
    turnTo('book', 'Now look her up. Turn the page {sonar-page} until the BOOK shows.'),
    {
      id: 'name-her',
      text: 'Her lines run down the book. Choose the class whose three marks all lie on one {cursor-previous}, and CLASSIFY {enter-cursor}.',
      post: 'sonar',
      done({ sonar }) {
        const identity = lockedContact(sonar)?.identity;
        return identity?.by === 'captain' && identity.name === SELIGER.name;
      },
    },
  ],
};

export const COUNTING_TURNS: Exercise = {
  scenario: SCENARIO,
  variant: SELIGER.variant,
  steps: [
    lock('lock-for-turns', "find this ship's speed"),
    turnTo(
      'turns',
      'Her screw will give her speed. Turn the page {sonar-page} until TURN COUNT shows.',
    ),
    {
      id: 'comb',
      text: 'The first beat is her shaft. Click it, or hop to it {cursor-next}, so that a tooth of the comb stands on every beat.',
      post: 'sonar',
      done: ({ sonar }) => isHerTurns(sonar.analyser.comb),
    },
    {
      id: 'count',
      text: 'The tallest beat stands at her number of blades. Set that {waterfall-speed}, and LOG the count {enter-cursor}.',
      post: 'sonar',
      done({ sonar }) {
        const turns = lockedContact(sonar)?.turns;
        return turns?.by === 'captain' && turns.blades === SELIGER.blades && isHerTurns(turns);
      },
    },
    {
      id: 'send-speed',
      text: 'Turns give speed only with her class. Find it in the BOOK {sonar-page}, or wait for the sonarman. Then send SPEED TO TDC {send-speed}.',
      post: 'sonar',
      inTurn: true,
      done: gave('send-speed'),
    },
  ],
};
