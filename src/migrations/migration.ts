/**
 * Lifts one part of what is stored to the next version. It may change its argument, which is freshly
 * parsed and typed by the step as that version had it. As a method, it may name a narrower type.
 */
export type Step = { lift(old: unknown): unknown }['lift'];

/** What changed between one version and the next. A part with no steps did not change. */
export interface Migration {
  /** A patrol's state, in a save or in a replay's snapshot. */
  state?: Step[];
  /** One recorded command. */
  command?: Step[];
  /** Tracks, beliefs, hunts and events, in a save or a replay. A replay file's samples are differences. */
  recording?: Step[];
  /** What else the recorder remembers in a save. */
  recorder?: Step[];
  /** The values of the database's records, there or in an export. */
  settings?: Step[];
  career?: Step[];
  saves?: Step[];
  replays?: Step[];
  faults?: Step[];
}

export type Part = keyof Migration;
