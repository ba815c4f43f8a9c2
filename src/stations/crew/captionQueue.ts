import { secondsToTicks } from '../../core/units';
import type { CrewCall, Tone } from './state';

const PRIORITY: Readonly<Record<Tone, number>> = { routine: 0, answer: 1, refusal: 1, urgent: 2 };
const LINES_SHOWN = 2;
const LINES_WAITING = 6;
const MIN_READING_S = 1.8;
const READING_S_PER_CHARACTER = 0.045;
/** In the patrol's time, which compression runs far ahead of the reading. */
const STALE_TICKS = secondsToTicks(40);

export interface Caption {
  call: CrewCall;
  /** How many times the same words were said while this caption waited or showed. */
  repeats: number;
  leftS: number;
}

const readingS = (call: CrewCall): number =>
  MIN_READING_S + call.text.length * READING_S_PER_CHARACTER;

const isReply = (call: CrewCall): boolean => PRIORITY[call.tone] === PRIORITY.answer;

/**
 * Paces the crew's calls for reading. It runs on the player's clock rather than the patrol's, so
 * that captions stay legible under time compression.
 */
export class CaptionQueue {
  private captions: Caption[] = [];

  get showing(): readonly Caption[] {
    return this.captions.slice(0, LINES_SHOWN);
  }

  add(call: CrewCall): void {
    const repeated = this.captions.find((caption) => caption.call.text === call.text);
    if (repeated) {
      repeated.repeats++;
      repeated.leftS = readingS(call);
      return;
    }
    // A man's newest reply outdates his last: "Port ten" follows "Port five".
    const outdated = (old: CrewCall): boolean =>
      isReply(call) && isReply(old) && old.speaker === call.speaker;
    this.captions = this.captions.filter((caption) => !outdated(caption.call));
    this.captions.push({ call, repeats: 1, leftS: readingS(call) });
    this.captions.sort((first, second) => PRIORITY[second.call.tone] - PRIORITY[first.call.tone]);
    this.dropBacklog();
  }

  /** Routine news that has gone stale while it waited is dropped unread. */
  advance(elapsedS: number, tick: number): void {
    for (const caption of this.showing) caption.leftS -= elapsedS;
    const isStale = ({ call }: Caption, place: number): boolean =>
      place >= LINES_SHOWN && call.tone === 'routine' && tick - call.tick > STALE_TICKS;
    this.captions = this.captions.filter(
      (caption, place) => caption.leftS > 0 && !isStale(caption, place),
    );
  }

  /** Drops the stalest waiting line of the lowest priority. */
  private dropBacklog(): void {
    if (this.captions.length <= LINES_SHOWN + LINES_WAITING) return;
    const lowest = PRIORITY[this.captions[this.captions.length - 1].call.tone];
    const index = this.captions.findIndex(
      (caption, place) => place >= LINES_SHOWN && PRIORITY[caption.call.tone] === lowest,
    );
    this.captions.splice(index, 1);
  }
}
