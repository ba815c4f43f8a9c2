import { wrapDeg } from '../../core/angles';
import { pointAt } from '../../core/geometry';
import { roundToStep } from '../../core/numbers';
import { drawUniform, drawWithin } from '../../core/random';
import type { ConvoyReport, FlagSignal, Sinking } from '../../core/reports';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { DIRECTOR, FLAG } from '../../core/tuning/director';
import { knotsToMps, mpsToKnots } from '../../core/units';
import { lacksStores, restock } from '../boat/tubes';
import { NEVER_S, nowS } from '../clock';
import type { WorldEvent } from '../events';
import { breaksUpAtS, type Convoy, type Ship } from '../ships/ship';
import type { Flag, World } from '../state';

export function createFlag(): Flag {
  return { waiting: [], reportedAtS: NEVER_S, tenderUntilS: NEVER_S, sinkings: [], escaped: [] };
}

/** The guide as she was this long ago, told by someone who had a poor look at her. */
function roughReport(world: World, guide: Convoy | Ship, lateS: number): ConvoyReport {
  const { stream } = world.director;
  const { radiusM, courseDeg, courseStepDeg, speedKt } = FLAG;
  const then = pointAt(guide, guide.baseCourseDeg, -guide.speedMps * lateS);
  // The errors leave room for the rounding, so that Flag's stated limits hold.
  const errorOf = (most: number, step: number): number =>
    (most - step / 2) * drawUniform(stream, -1, 1);
  const toldDeg = guide.baseCourseDeg + errorOf(courseDeg, courseStepDeg);
  const toldKt = Math.max(0, Math.round(mpsToKnots(guide.speedMps) + errorOf(speedKt, 1)));
  return {
    ...pointAt(then, drawUniform(stream, 0, 360), radiusM * Math.sqrt(drawUniform(stream))),
    radiusM,
    seenAtS: nowS(world) - lateS,
    courseDeg: wrapDeg(roundToStep(toldDeg, courseStepDeg)),
    speedMps: knotsToMps(toldKt),
  };
}

const isReport = ({ signal }: Flag['waiting'][number]): boolean => signal.what === 'convoy';

export function withdrawReports({ flag }: World): void {
  flag.waiting = flag.waiting.filter((each) => !isReport(each));
}

/** A wave's first report is already old when it sails. Later ones are sighted now, and broadcast late. */
export function reportWave(world: World, hostiles: readonly Ship[], isFirst: boolean): void {
  const { flag, director, convoy } = world;
  flag.reportedAtS = nowS(world);
  // Flag knows nothing of submarines or stragglers, and so may have nothing to say.
  const surfaced = hostiles.filter((ship) => ship.shipClass !== 'submarine' && !ship.damage);
  const merchants = surfaced.filter((ship) => ship.mind.role === 'merchant');
  const isTogether = merchants.some(({ station }) => station !== null);
  const quarry = director.running?.hasMerchants ? merchants : surfaced;
  const guide = (isTogether ? convoy : null) ?? quarry.at(0);
  if (guide === undefined) return;
  const lateS = roundToStep(drawWithin(director.stream, FLAG.lateS), 60);
  const report = roughReport(world, guide, isFirst ? lateS : 0);
  const signal = { what: 'convoy', wave: director.wave, ships: surfaced.length, report } as const;
  flag.waiting.push({ dueAtS: nowS(world) + (isFirst ? 0 : lateS), signal });
}

export function noteSinking(world: World, sinking: Sinking, events: WorldEvent[]): void {
  const signal = { what: 'sinking', sinking: { ...sinking } } as const;
  world.flag.sinkings.push({ ...sinking });
  if (DIFFICULTIES[world.difficulty].confirmsAtOnce) events.push({ kind: 'broadcast', signal });
  else world.flag.waiting.push({ dueAtS: nowS(world) + FLAG.confirmsAfterS, signal });
}

/** A ship that is seen to go down needs no word from Flag. Runs once a second. */
export function confirmBySight({ flag, ships }: World, events: WorldEvent[]): void {
  for (const ship of ships) {
    if (ship.sunkAtS === null || ship.handle === 0) continue;
    const index = flag.waiting.findIndex(
      ({ signal }) => signal.what === 'sinking' && signal.sinking.brokeUpAtS === breaksUpAtS(ship),
    );
    const signal = index < 0 ? null : flag.waiting.splice(index, 1)[0].signal;
    if (signal?.what === 'sinking') events.push({ kind: 'sinking-seen', sinking: signal.sinking });
  }
}

/** The tender's time, and so the next convoy's, runs from when the boat hears that the wave is over. */
function sendTender(world: World, wave: number): FlagSignal {
  const { flag, director } = world;
  const isBetweenWaves = director.running === null && director.wave === wave;
  if (!isBetweenWaves) return { what: 'wave-over', wave, tenderUntilS: null };
  const isWanted =
    director.plan.resupply && director.sailed !== director.plan.count && lacksStores(world);
  if (isWanted) flag.tenderUntilS = nowS(world) + FLAG.tenderWaitsS;
  director.nextWaveAtS = isWanted ? flag.tenderUntilS : nowS(world) + DIRECTOR.betweenWavesS;
  return { what: 'wave-over', wave, tenderUntilS: isWanted ? flag.tenderUntilS : null };
}

export function takeStores(world: World, events: WorldEvent[]): void {
  const { flag, director } = world;
  if (nowS(world) > flag.tenderUntilS) {
    events.push({ kind: 'refused', refusal: 'no-tender' });
    return;
  }
  restock(world);
  flag.tenderUntilS = NEVER_S;
  director.nextWaveAtS = nowS(world) + DIRECTOR.betweenWavesS;
  events.push({ kind: 'aboard', notice: { what: 'stores-taken' } });
}

/** Runs once a second. */
export function broadcast(world: World, events: WorldEvent[]): void {
  const { flag, boat } = world;
  if (boat.depthM > FLAG.deepestM || flag.waiting.length === 0) return;
  const due = flag.waiting.filter(({ dueAtS }) => dueAtS <= nowS(world));
  flag.waiting = flag.waiting.filter((each) => !due.includes(each));
  const latestReport = due.findLast(isReport);
  for (const { signal } of due.filter((each) => !isReport(each) || each === latestReport)) {
    const told = signal.what === 'wave-over' ? sendTender(world, signal.wave) : signal;
    events.push({ kind: 'broadcast', signal: told });
  }
}
