import { clamp } from '../../core/numbers';

const FIRST_REPEAT_S = 0.35;
const REPEAT_S = 0.1;
/** A held key runs on faster and faster, up to this many steps at a time. */
const MOST_STEPS = 10;
const STEPS_PER_HELD_S = 4;

interface Hold {
  pressedAtS: number;
  heldS: number;
  nextRepeatS: number;
  repeat?: (steps: number) => void;
}

/** The keys that are down, with a repeat of our own: the system's is too slow, and differs. */
export class HeldKeys {
  private readonly holds = new Map<string, Hold>();

  press(code: string, pressedAtS: number, repeat?: (steps: number) => void): void {
    this.holds.set(code, { pressedAtS, heldS: 0, nextRepeatS: FIRST_REPEAT_S, repeat });
  }

  release(code: string): void {
    this.holds.delete(code);
  }

  releaseAll(): void {
    this.holds.clear();
  }

  /** Gives how much of the frame each key was down for: one pressed late in a long frame has not been held. */
  advance(elapsedS: number, nowS: number): Map<string, number> {
    const downS = new Map<string, number>();
    for (const [code, hold] of this.holds) {
      const shareS = clamp(nowS - hold.pressedAtS, 0, elapsedS);
      downS.set(code, shareS);
      hold.heldS += shareS;
      while (hold.repeat && hold.heldS >= hold.nextRepeatS) {
        hold.repeat(Math.min(MOST_STEPS, Math.floor(hold.nextRepeatS * STEPS_PER_HELD_S)));
        hold.nextRepeatS += REPEAT_S;
      }
    }
    return downS;
  }
}
