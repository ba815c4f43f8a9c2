import type { Deed } from './exercise';
import type { ChapterId } from './syllabus';

/** Where a trainee has got to. It is part of the patrol's state, so a save holds it. */
export interface Training {
  /** The chapter in hand comes first; none is left once the course is over. */
  chapters: ChapterId[];
  isFirstWatch: boolean;
  exercise: number;
  /** The ids of this exercise's steps that are done or skipped. */
  done: string[];
  /** The step on the card, and when it came up. */
  current: { id: string; tick: number } | null;
  /** How things stood when the exercise was set up, and what has been done since. Null until then. */
  staged: {
    fired: number;
    sunk: number;
    headingDeg: number;
    turnedDeg: number;
    given: Deed[];
  } | null;
  /** The coxswain waits until then before he sets up the next exercise. */
  resumesTick: number;
}

export function createTraining(chapters: readonly ChapterId[]): Training {
  return {
    chapters: [...chapters],
    isFirstWatch: chapters.length > 1,
    exercise: 0,
    done: [],
    current: null,
    staged: null,
    resumesTick: 0,
  };
}
