import { horizontalRangeM, type Point } from '../../../core/geometry';
import { pickParticles, resampleIfThin } from '../../../core/particles/filter';
import { createStream } from '../../../core/random';
import { DIFFICULTIES } from '../../../core/tuning/difficulty';
import { ESCORT } from '../../../core/tuning/enemies';
import { BELIEF, GROUP } from '../../../core/tuning/reasoning';
import { pointOf } from '../../bodies';
import { nowS } from '../../clock';
import { fightingEscorts, nearestFirst, type Ship } from '../../ships/ship';
import type { World } from '../../state';
import type { Perception } from '../briefing';
import { mergeClue } from '../plotting';
import type { Radio } from '../radio';
import { allotBeats } from './allotment';
import { advanceBelief, believeBurningShip, believeLead, createBelief, guessAt } from './belief';
import { believeChart } from './ground';
import type { GroupHunt } from './groupHunt';
import { reachesOf } from './reach';
import { believeSilences } from './silence';

/** What the group may know. The boat is not in it. */
type GroupSea = Pick<World, 'seed' | 'tick' | 'difficulty' | 'ocean' | 'radio' | 'ships'>;

/** Clues in one ping interval mostly share their errors, so only the sharpest few are counted. */
const LEADS_COUNTED = 2;

function beginHunt(sea: GroupSea, datum: Point): GroupHunt {
  const escorts = nearestFirst(fightingEscorts(sea.ships), datum);
  const hasConvoy = sea.ships.some(
    (ship) => ship.mind.role === 'merchant' && ship.sunkAtS === null,
  );
  const guards = hasConvoy ? Math.floor(escorts.length / GROUP.oneGuardIn) : 0;
  return {
    belief: createBelief(createStream(sea.seed, `hunt ${sea.tick}`)),
    newsAtS: null,
    leads: [],
    silences: [],
    burningShip: null,
    guardIds: escorts.slice(escorts.length - guards).map(({ id }) => id),
    attackerId: null,
    beats: {},
  };
}

/** Passes one surface ship's news to the group. A real datum starts a hunt; a silence alone cannot. */
export function reportToGroup(
  sea: GroupSea,
  { clues, explosion, torpedo, silence }: Perception,
): void {
  const { radio } = sea;
  const leads = torpedo ? [...clues, torpedo.firedFrom] : clues;
  const datum = leads.at(0) ?? explosion?.at;
  if (datum && radio.hunt === null && fightingEscorts(sea.ships).length > 0)
    radio.hunt = beginHunt(sea, datum);
  if (radio.hunt === null) return;
  radio.hunt.leads.push(...leads.map((lead) => ({ ...lead, from: pointOf(lead.from) })));
  if (silence) radio.hunt.silences.push(silence);
  if (explosion) radio.hunt.burningShip ??= pointOf(explosion.at);
}

function learn(sea: GroupSea, hunt: GroupHunt): void {
  const { belief, burningShip } = hunt;
  const { layerDepthM } = sea.ocean;
  const timeS = nowS(sea);
  advanceBelief(belief, ESCORT.pingIntervalS, layerDepthM);
  if (burningShip && (hunt.newsAtS === null || timeS - hunt.newsAtS > BELIEF.staleS)) {
    believeBurningShip(belief, burningShip, layerDepthM);
    hunt.newsAtS = timeS;
  }
  const leads = hunt.leads.sort((a, b) => a.errorM - b.errorM).slice(0, LEADS_COUNTED);
  for (const lead of leads.reverse()) {
    const { plot } = sea.radio;
    believeLead(
      belief,
      lead,
      plot?.atS === lead.atS ? plot : mergeClue(plot, lead),
      layerDepthM,
      hunt.newsAtS === null,
    );
    hunt.newsAtS = timeS;
  }
  believeChart(belief, sea.ocean.weather.place);
  believeSilences(belief, sea.ocean, hunt.silences);
  resampleIfThin(belief, belief.stream);
  Object.assign(hunt, { leads: [], silences: [], burningShip: null });
}

/** A ship keeps the attack until her charges are gone, and then the nearest other takes it. */
function chooseAttacker(radio: Radio, hunters: Ship[]): number | null {
  const releasedAtS = ({ mind }: Ship): number | null | undefined =>
    mind.role === 'hunter' && mind.state === 'attack' ? mind.attack?.releasedAtS : undefined;
  const runningIn = hunters.find((ship) => releasedAtS(ship) === null);
  const free = hunters.filter((ship) => releasedAtS(ship) === undefined);
  return (runningIn ?? nearestFirst(free, radio.plot ?? hunters[0]).at(0))?.id ?? null;
}

/** Runs once each ping interval. The hunt ends when its last ship has gone back to her station. */
export function reasonAsGroup(sea: GroupSea): void {
  const { radio } = sea;
  const { hunt } = radio;
  if (hunt === null) return;
  const hasNews = hunt.leads.length > 0 || hunt.burningShip !== null;
  const hunters = fightingEscorts(sea.ships).filter(
    ({ mind }) => mind.role === 'hunter' && mind.state !== 'patrol',
  );
  if (hunters.length === 0 && !hasNews) {
    radio.hunt = null;
    return;
  }
  learn(sea, hunt);
  if (hunters.length === 0) {
    Object.assign(hunt, { beats: {}, attackerId: null });
    return;
  }
  const reaches = reachesOf(sea.ocean, hunters[0], DIFFICULTIES[sea.difficulty].escortsDipSonar);
  hunt.beats = allotBeats(hunt.belief, reaches, hunters, hunt.beats);
  hunt.attackerId = chooseAttacker(radio, hunters);
}

/** The depth for a pattern: the middle one of some guesses near the mark, so one wild guess cannot spoil it. */
export function believedDepthM({ belief }: GroupHunt, mark: Point): number {
  const guesses = [...pickParticles(belief.weights, 15, belief.stream)].map((index) =>
    guessAt(belief, index),
  );
  const near = guesses
    .sort((a, b) => horizontalRangeM(a, mark) - horizontalRangeM(b, mark))
    .slice(0, 5);
  return near.map(({ depthM }) => depthM).sort((a, b) => a - b)[2];
}
