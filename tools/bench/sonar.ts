import { pointAt } from '../../src/core/geometry';
import { median } from '../../src/core/numbers';
import { createStream, drawOne, drawUniform } from '../../src/core/random';
import { BOOK } from '../../src/core/recognition';
import { SHIP_CLASSES } from '../../src/core/shipClasses';
import { createPatrolState, SCENARIOS } from '../../src/game';
import type { Captain } from '../../src/game/captains/captain';
import { workPages } from '../../src/game/captains/operator';
import { sailHeadless } from '../../src/game/headless';
import { heldContacts, lockedContact } from '../../src/stations/sonar/contacts';
import { countedSpeed } from '../../src/stations/sonar/findings';
import type { Figure } from './figure';

const TRIALS = 120;
const LISTEN_S = 240;
const GOOD_SHARE = 0.05;

interface Trial {
  /** Seconds on her until class and speed were first both right; the whole time if they never were. */
  rightAfterS: number;
  isNamedRight: boolean;
  isSpeedGood: boolean;
  /** Null if she was not named. */
  confidence: number | null;
}

/** One ship of any class on Commander, in the seed's own waters. Null if she is not held for long enough. */
function listenTo(seed: number, operator: Captain): Trial | null {
  const stream = createStream(seed, 'sonar');
  const { name, shipClass, variant } = drawOne(stream, BOOK);
  const furthestM = shipClass === 'submarine' ? 3000 : 14_000;
  const place = pointAt(
    { eastM: 0, northM: 0 },
    drawUniform(stream, -90, 90),
    furthestM * drawUniform(stream, 0.2, 1),
  );
  const speedKt = SHIP_CLASSES[shipClass].cruiseKt * drawUniform(stream, 0.7, 1.3);
  const { endless } = SCENARIOS;
  const state = createPatrolState({
    seed,
    difficulty: 'commander',
    isExercise: true,
    scenario: {
      ...endless,
      boat: { ...endless.boat, headingDeg: 0 },
      ships: [{ shipClass, variant, ...place, speedKt, headingDeg: drawUniform(stream, 0, 360) }],
      whales: [],
    },
  });
  const [ship] = state.world.ships;
  const captain: Captain = (view) =>
    view.sonar.locked === null && heldContacts(view.sonar).length > 0
      ? [{ kind: 'next-contact', by: 1 }]
      : operator(view);
  const trial: Trial = {
    rightAfterS: LISTEN_S,
    isNamedRight: false,
    isSpeedGood: false,
    confidence: null,
  };
  let heldS = 0;
  sailHeadless(state, captain, LISTEN_S, ({ sonar }) => {
    const contact = lockedContact(sonar);
    if (!contact) return;
    heldS++;
    const speedMps = countedSpeed(contact)?.speedMps ?? 0;
    trial.confidence = contact.identity?.confidence ?? null;
    trial.isNamedRight = contact.identity?.name === name;
    trial.isSpeedGood = Math.abs(speedMps / ship.speedMps - 1) < GOOD_SHARE;
    if (trial.isNamedRight && trial.isSpeedGood)
      trial.rightAfterS = Math.min(trial.rightAfterS, heldS);
  });
  return heldS > 0.75 * LISTEN_S ? trial : null;
}

const trialsOf = (operator: Captain): Trial[] =>
  Array.from({ length: TRIALS }, (_, seed) => listenTo(1 + seed, operator) ?? []).flat();

const percentOf = (
  trials: readonly Trial[],
  shareOf: (trial: Trial) => number | boolean | null,
): number => (100 * trials.reduce((sum, trial) => sum + Number(shareOf(trial)), 0)) / trials.length;

export function sonarFigures(): Figure[] {
  const [byHand, byCrew] = [trialsOf(workPages), trialsOf(() => [])];
  function compared(
    name: string,
    unit: string,
    better: 'atMost' | 'atLeast',
    measure: (trials: Trial[]) => number,
  ): Figure {
    const value = measure(byCrew);
    return {
      name,
      unit,
      value: measure(byHand),
      target: { [better]: value },
      baseline: { name: 'sonarman', value },
    };
  }
  const named = byCrew.filter(({ confidence }) => confidence !== null);
  return [
    { name: 'ships held', value: byHand.length, unit: `of ${TRIALS}` },
    compared('time to the right class and speed, median', 's', 'atMost', (trials) =>
      median(trials.map(({ rightAfterS }) => rightAfterS)),
    ),
    compared('class right after four minutes', '%', 'atLeast', (trials) =>
      percentOf(trials, ({ isNamedRight }) => isNamedRight),
    ),
    compared('speed within 5% after four minutes', '%', 'atLeast', (trials) =>
      percentOf(trials, ({ isSpeedGood }) => isSpeedGood),
    ),
    {
      name: 'how sure the sonarman says that he is, mean',
      value: percentOf(named, ({ confidence }) => confidence),
      unit: '%',
    },
    {
      name: 'how often he is then right',
      value: percentOf(named, ({ isNamedRight }) => isNamedRight),
      unit: '%',
    },
  ];
}
