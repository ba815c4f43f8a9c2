import { bestShot, type Shot } from './cells';
import { escapeOdds, prospectsAfter, type Prospect } from './futures';
import { glowOf, type Glow } from './glow';
import { Hunt } from './hunt';
import type { HuntRecord } from './link';
import { habitOdds, oddsWithin } from './map';
import type { Spot } from './plane';
import { attacksIn, refusal, type Action, type Search } from './search';
import { ACTIONS, MAP } from './tuning';

/** The chart as one hour ended. */
export interface Plot {
  glow: Glow;
  ship: Spot;
}

/** What the map says as a turn begins. */
export interface Assessment {
  habits: number[];
  escape: number;
  shot: Shot;
}

/** A person's hunt: the turn being planned, and every hour's chart for the playback. */
export class HuntGame {
  readonly hunt: Hunt;
  readonly search: Search;
  readonly plots: Plot[] = [];
  /** For the review: by hour, the odds that the map gave near the real submarine. */
  readonly oddsNearTruth: number[] = [];
  queue: readonly Action[] = [];
  assessment: Assessment;
  private prospects?: { queue: readonly Action[]; of: (action: Action) => Prospect };

  /** Throws, naming the turn, if the record breaks a rule. */
  constructor({ seed, habit, turns }: HuntRecord) {
    this.hunt = new Hunt({ seed, habit });
    this.search = this.hunt.search;
    this.plot();
    turns.forEach((actions, index) => {
      const isEnded = index < turns.length - 1;
      if (isEnded && this.search.outcome)
        throw new Error(`It goes on after turn ${index}, when the hunt ended.`);
      for (const action of actions) {
        const reason = this.place(action);
        if (reason)
          throw new Error(
            `In turn ${index + 1}, "${ACTIONS[action.kind].name}" is not allowed. ${reason}`,
          );
      }
      if (isEnded) this.resolve();
    });
    this.assessment = this.assess();
  }

  get record(): HuntRecord {
    return { ...this.hunt.setup, turns: [...this.hunt.turns, [...this.queue]] };
  }

  /** Queues an action, or says why not. */
  place(action: Action): string | null {
    const reason = refusal(this.search, this.queue, action);
    if (!reason) this.queue = [...this.queue, action];
    return reason;
  }

  prospectOf(action: Action): Prospect {
    const { search, queue } = this;
    // Every change of orders, and every turn, makes a new queue.
    if (this.prospects?.queue !== queue)
      this.prospects = { queue, of: prospectsAfter(search, queue) };
    return this.prospects.of(action);
  }

  undo(): void {
    this.queue = this.queue.slice(0, -1);
  }

  /** The best place for the next attack, given any already queued. */
  nextShot(): Shot {
    const queued = attacksIn(this.queue);
    return queued.length > 0 ? bestShot(this.search.map, queued) : this.assessment.shot;
  }

  endTurn(): void {
    this.resolve();
    this.assessment = this.assess();
  }

  private resolve(): void {
    this.hunt.endTurn(this.queue, () => this.plot());
    this.queue = [];
  }

  private plot(): void {
    const { map, ship, hour } = this.search;
    this.plots.push({ glow: glowOf(map), ship });
    const { submarine } = this.hunt.truth.hours[hour];
    this.oddsNearTruth.push(oddsWithin(map, submarine, MAP.reviewRadiusNm));
  }

  private assess(): Assessment {
    const { search } = this;
    return {
      habits: habitOdds(search.map),
      escape: escapeOdds(search),
      shot: bestShot(search.map),
    };
  }
}
