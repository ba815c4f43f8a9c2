// The game's public face: scenes and menus see nothing else of it, and nothing of the world.
export {
  afterPatrol,
  begunAgain,
  careerSchema,
  NEW_CAREER,
  RANKS,
  resultOf,
  withRefit,
  type Career,
  type LogEntry,
} from './campaign/career';
export { CAMPAIGN } from './campaign/patrols';
export { PatrolClock } from './clock';
export { demonstrationReplay } from './demonstration';
export { startPatrol, type Patrol } from './patrol';
export { createPatrolState, type PatrolState } from './patrolState';
export { startRecording } from './recording';
export { takeCommand } from './retake';
export type { Playthrough } from './playthrough';
export { catchUp } from './rerun';
export { decodeSave } from './saves/decode';
export { draftSave, encodeSave, NOTHING_SAVED, type SaveMark } from './saves/encode';
export { BUILT_IN } from './scenarios/builtIn';
export { embark } from './scenarios/embark';
export { quickBattle, type QuickBattle } from './scenarios/quickBattle';
export { planOf, readScenario } from './scenarios/read';
export type { Plan } from './scenarios/schema';
export { beginTraining } from './training/begin';
export { CHAPTERS, DRILLS, FIRST_WATCH, type ChapterId } from './training/syllabus';
export { SCENARIOS } from '../world';
