import type { PatrolState } from '../patrolState';
import { embark } from '../scenarios/embark';
import { scenarioSchema } from '../scenarios/schema';
import { createTraining } from './state';
import { CHAPTERS, type ChapterId } from './syllabus';

/** One chapter as a drill, or all of them as the first watch, in one unbroken patrol. */
export function beginTraining(chapters: readonly ChapterId[], seed: number): PatrolState {
  const title = chapters.length > 1 ? 'First watch' : CHAPTERS[chapters[0]].title;
  const { place, month } = CHAPTERS[chapters[0]].exercises[0].scenario;
  const plan = scenarioSchema.parse({
    title,
    place,
    month,
    difficulty: 'cadet',
    weather: { like: 'calm' },
  });
  return { ...embark(plan, { mode: 'training', seed }), training: createTraining(chapters) };
}
