import { separationDeg } from '../../core/angles';
import { horizontalRangeM, trueBearingDeg } from '../../core/geometry';
import { secondsToTicks, TICK_S } from '../../core/units';
import type { Command } from '../../stations/commands';
import { say } from '../../stations/crew/calls';
import { createFireControl } from '../../stations/fire-control/state';
import { createSonar } from '../../stations/sonar/state';
import { restage, stageIncident, type WorldEvent } from '../../world';
import type { PatrolState } from '../patrolState';
import { scenarioOf } from '../scenarios/embark';
import { scenarioSchema } from '../scenarios/schema';
import { deedsOf, type Deed, type Evidence, type Exercise } from './exercise';
import type { Training } from './state';
import { CHAPTERS, type Chapter } from './syllabus';

/** Time to enjoy a sinking, or to draw breath. */
const PAUSE_S = { afterSinking: 14, otherwise: 2 } as const;
/** Further off than this, an exercise's ships are no use, and it is set up again. */
const OUT_OF_PLAY_M = 5200;
/** A step that is done sooner than this was done before it could be read. */
const READING_S = 0.8;
const PRAISE = ['Very good, sir.', "That's it.", 'Nicely done, sir.', 'Just so.'];

function setUpExercise(
  { world, stations }: PatrolState,
  training: Training,
  exercise: Exercise,
  events: WorldEvent[],
): void {
  const scenario = scenarioOf(scenarioSchema.parse({ title: 'Exercise', ...exercise.scenario }));
  const ships = scenario.ships.map((ship) => ({ ...ship, variant: exercise.variant }));
  restage(world, { ...scenario, ships }, events);
  // The plot is wiped, since what was on it has gone.
  stations.fireControl = { ...createFireControl(world.boat), scopeRange: 0 };
  Object.assign(stations.sonar, {
    page: 'waterfall',
    contacts: [],
    locked: null,
    signals: [],
    awaitedEcho: null,
    enemyPingTick: null,
    pingingTick: null,
    attacks: createSonar(0).attacks,
  });
  stations.crew.threatTick = null;
  stations.periscope.highPower = false;
  stations.periscope.bearingDeg = world.boat.headingDeg;
  if (exercise.isSolved) {
    const { eastM, northM, headingDeg, speedMps } = world.ships[0];
    Object.assign(stations.fireControl.tdc, {
      hasTarget: true,
      target: { eastM, northM, headingDeg, speedMps },
    });
    stations.periscope.bearingDeg = trueBearingDeg(world.boat, world.ships[0]) + 8;
  }
  const { torpedoesFired: fired, sinkings } = stations.score;
  training.staged = {
    fired,
    sunk: sinkings.length,
    headingDeg: world.boat.headingDeg,
    turnedDeg: 0,
    given: [],
  };
}

/** No exercise is a dead end: with its ships gone or the racks empty, it starts afresh. */
function isSpoiled({ world }: PatrolState, exercise: Exercise): boolean {
  if (!exercise.scenario.ships || world.torpedoes.length > 0) return false;
  if (exercise.steps.some(({ opens }) => opens)) return false;
  const { boat } = world;
  const isUnarmed = boat.tubes.every((tube) => !tube.loaded && tube.reloadLeftS === 0);
  const reachM = exercise.isSolved ? OUT_OF_PLAY_M / 2 : OUT_OF_PLAY_M;
  return (
    isUnarmed ||
    !world.ships.some((ship) => ship.sunkAtS === null && horizontalRangeM(boat, ship) < reachM)
  );
}

function finishExercise({ stations }: PatrolState, training: Training, hasSunk: boolean): void {
  const isChapterOver = ++training.exercise === CHAPTERS[training.chapters[0]].exercises.length;
  const resumesTick =
    stations.tick + secondsToTicks(hasSunk ? PAUSE_S.afterSinking : PAUSE_S.otherwise);
  Object.assign(training, { done: [], current: null, staged: null, resumesTick });
  if (isChapterOver) Object.assign(training, { chapters: training.chapters.slice(1), exercise: 0 });
  stations.lesson = null;
  if (training.chapters.length > 0) return;
  stations.mission.isRecalled = true;
  say(stations, 'coxswain', 'urgent', "That's the drill complete, sir. She's all yours.");
}

function noteProgress({ world }: PatrolState, { staged }: Training, deeds: readonly Deed[]): void {
  if (!staged) return;
  const turnedDeg = separationDeg(staged.headingDeg, world.boat.headingDeg);
  staged.turnedDeg = Math.max(staged.turnedDeg, turnedDeg);
  for (const deed of deeds) if (!staged.given.includes(deed)) staged.given.push(deed);
}

function evidenceOf(
  { stations, world }: PatrolState,
  { staged, current }: Training,
  deeds: readonly Deed[],
): Evidence {
  return {
    given: (kind) => deeds.includes(kind),
    hasGiven: (...kinds) => kinds.some((kind) => staged?.given.includes(kind)),
    fired: stations.score.torpedoesFired - (staged?.fired ?? 0),
    sunk: stations.score.sinkings.length - (staged?.sunk ?? 0),
    hasHit: world.ships.some(({ damage }) => damage !== null),
    turnedDeg: staged?.turnedDeg ?? 0,
    stepS: (stations.tick - (current?.tick ?? stations.tick)) * TICK_S,
  };
}

function markStepsDone(
  state: PatrolState,
  training: Training,
  { steps }: Exercise,
  evidence: Evidence,
): void {
  for (const step of steps) {
    const isCurrent = step.id === training.current?.id;
    if (training.done.includes(step.id) || (step.inTurn && !isCurrent)) continue;
    const isDone = step.done(state.stations, evidence);
    if (isDone || (isCurrent && evidence.given('skip-step'))) training.done.push(step.id);
    if (isDone && isCurrent && !step.isWait && evidence.stepS >= READING_S)
      say(state.stations, 'coxswain', 'answer', PRAISE[training.done.length % PRAISE.length]);
  }
}

/** Runs before each tick of the world, with that tick's commands. Returns what it made happen. */
export function advanceTraining(
  state: PatrolState,
  training: Training,
  commands: readonly Command[],
): WorldEvent[] {
  const { world, stations } = state;
  const events: WorldEvent[] = [];
  if (training.chapters.length === 0 || stations.tick < training.resumesTick) return events;
  const chapter: Chapter = CHAPTERS[training.chapters[0]];
  const exercise = chapter.exercises[training.exercise];
  if (!training.staged) setUpExercise(state, training, exercise, events);
  const deeds = deedsOf(stations, commands);
  noteProgress(state, training, deeds);

  const evidence = evidenceOf(state, training, deeds);
  if (training.current) markStepsDone(state, training, exercise, evidence);
  const step = exercise.steps.find(({ id }) => !training.done.includes(id));
  const isWon = evidence.sunk > 0 && exercise.steps.at(-1)?.done(stations, evidence) === true;
  const isMissed = step?.id === training.current?.id && step?.isMissed?.(stations, evidence);
  if (!step || isWon) {
    finishExercise(state, training, evidence.sunk > 0);
  } else if (isMissed || (!step.needsNoShips && isSpoiled(state, exercise))) {
    say(stations, 'coxswain', 'urgent', "No harm done, sir. I'll set that up again.");
    Object.assign(training, { done: [], current: null, staged: null });
  } else if (step.id !== training.current?.id) {
    training.current = { id: step.id, tick: stations.tick };
    if (step.opens) stageIncident(world, step.opens, events);
    const steps = chapter.exercises.flatMap((each) => each.steps);
    const heading = `${chapter.title} ${steps.indexOf(step) + 1}/${steps.length}`;
    stations.lesson = {
      heading,
      text: step.text,
      post: step.post ?? null,
      glow: step.glow ?? null,
    };
  }
  return events;
}
