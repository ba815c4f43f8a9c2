import type { Position } from '../core/geometry';
import { towingShipId } from '../core/torpedoes';
import { TICKS_PER_SECOND } from '../core/units';
import { capitalised } from '../core/words';
import type { EventOf, World, WorldEvent } from '../world';
import { HUNT_FRAME_S, huntFrameOf } from './huntFrames';
import { tell, type Cast } from './narrator';
import type { Replay, ReplaySummary, Track } from './replay';
import { addSample, emptySamples, lastSampleS } from './samples';
import { shipMeantBy, type Estimate } from './shipMeant';
import { beginShot, followShot, type Shot } from './shots/shot';

type Ship = World['ships'][number];
type Identity = Pick<Track, 'kind' | 'side' | 'name'> & { variant?: number };

const OWN_ID = 0;
const OWN_BOAT: Identity = { kind: 'own-boat', side: 'own', name: 'Our boat' };
const SAME_NEWS_S = 90;

const sideOf = (ownerId: number): Track['side'] => (ownerId === OWN_ID ? 'own' : 'enemy');

function shipIdentity({ shipClass, name, variant, mind }: Ship): Identity {
  return { kind: shipClass, side: mind.role === 'neutral' ? 'neutral' : 'enemy', name, variant };
}

const torpedoName = (fish: number): string => (fish > 0 ? `Fish ${fish}` : 'An enemy torpedo');

/** All that a recorder knows, as plain data, so that a saved patrol's recording can go on. */
export interface RecorderMemory {
  record: Omit<Replay, 'summary'>;
  /** Those of our torpedoes that are still running. */
  shots: Shot[];
  detectedAtS: Record<string, number>;
  /** The contact that the latest belief was marked on. */
  contact: string | null;
}

/** Writes down the truth of a patrol. It only reads, so a patrol goes the same way without it. */
export class Recorder {
  readonly memory: RecorderMemory;
  private readonly record: RecorderMemory['record'];
  private readonly tracks: Map<number, Track>;
  private readonly cast: Cast;

  constructor(
    private readonly world: Readonly<World>,
    private readonly heading: Pick<ReplaySummary, 'title' | 'isRetake'>,
    memory?: RecorderMemory,
  ) {
    const { weather, layerDepthM } = world.ocean;
    const { hour: startHour, month, place } = weather;
    const record = {
      startHour,
      month,
      place,
      layerDepthM,
      tracks: [],
      beliefs: [],
      hunts: [],
      events: [],
      commands: [],
      snapshots: [],
    };
    this.memory = memory ?? { record, shots: [], detectedAtS: {}, contact: null };
    this.record = this.memory.record;
    this.tracks = new Map(this.record.tracks.map((track) => [track.id, track]));
    this.cast = {
      ownId: OWN_ID,
      nowS: () => this.timeS,
      nameOf: (id) => this.nameOf(id),
      positionOf: (id) => world.ships.find((ship) => ship.id === id) ?? world.boat,
      shotOf: (id) => this.memory.shots.find(({ torpedoId }) => torpedoId === id),
    };
    if (!memory) this.sample(Math.floor(world.tick / TICKS_PER_SECOND), null);
  }

  /** Call after each tick, with its commands. `firedOn` is the estimate as any of its fish left. */
  recordTick(
    commands: readonly unknown[],
    events: readonly WorldEvent[],
    estimate: Estimate | null,
    firedOn: Estimate | null,
  ): void {
    const { tick } = this.world;
    for (const command of commands) this.record.commands.push([tick, command]);
    for (const event of events) {
      if (event.kind === 'torpedo-fired' && firedOn) this.beginShot(event, firedOn);
      this.recordEvent(event);
    }
    if (this.memory.shots.length > 0) this.followShots();
    if (tick % TICKS_PER_SECOND === 0) this.sample(tick / TICKS_PER_SECOND, estimate);
  }

  keepSnapshot(state: unknown): void {
    this.record.snapshots.push({ tick: this.world.tick, state });
  }

  /** The replay so far. It shares the recorder's lists, and grows if the patrol goes on. */
  replay(): Replay {
    const { seed, difficulty, outcome, tally, tick } = this.world;
    const summary: ReplaySummary = {
      ...this.heading,
      difficulty,
      seed,
      outcome: outcome?.result ?? 'at-sea',
      startS: this.record.tracks[0].firstS,
      endS: tick / TICKS_PER_SECOND,
      tonnageGrt: tally.tonnageGrt,
      shipsSunk: tally.shipsSunk,
    };
    return { summary, ...this.record };
  }

  private get timeS(): number {
    return this.world.tick / TICKS_PER_SECOND;
  }

  /** As it stands in the middle of a sentence. */
  private nameOf(id: number): string {
    const { torpedoes, ships, decoys } = this.world;
    const track = this.tracks.get(id);
    if (id === OWN_ID) return 'our boat';
    const towerId = towingShipId(id);
    if (towerId !== null) return `the noisemaker towed by ${this.nameOf(towerId)}`;
    if (track?.kind === 'noisemaker' || decoys.some((decoy) => decoy.id === id))
      return 'a noisemaker';
    const torpedo = torpedoes.find((each) => each.id === id);
    if (torpedo) return torpedoName(torpedo.fish);
    return track?.name ?? ships.find((ship) => ship.id === id)?.name ?? 'a torpedo';
  }

  private beginShot({ torpedoId, at }: EventOf<'torpedo-fired'>, estimate: Estimate): void {
    const fish = this.world.torpedoes.find(({ id }) => id === torpedoId);
    const ship = this.shipMeantBy(estimate);
    if (fish && ship)
      this.memory.shots.push(
        beginShot(fish, at, estimate.target, ship, this.timeS, this.world.ocean.weather.seaState),
      );
  }

  private followShots(): void {
    const { torpedoes, ships } = this.world;
    const running: Shot[] = [];
    for (const shot of this.memory.shots) {
      const fish = torpedoes.find(({ id }) => id === shot.torpedoId);
      if (!fish) continue;
      const ship = ships.find(({ id }) => id === shot.targetId);
      followShot(shot, fish, ship, this.timeS);
      running.push(shot);
    }
    this.memory.shots = running;
  }

  private recordEvent(event: WorldEvent): void {
    const { timeS } = this;
    if (event.kind === 'detected' && this.isOldNews(event, timeS)) return;
    const told = tell(event, this.cast);
    if (!told) return;
    const { kind, trackId, text, at, passS } = told;
    const [eastM, northM, depthM] = [at.eastM, at.northM, at.depthM].map(
      (value) => Math.round(value) | 0,
    );
    this.record.events.push({
      timeS,
      kind,
      trackId,
      eastM,
      northM,
      depthM,
      text: capitalised(text),
      ...(passS !== undefined && { passS }),
    });
    const isSinking =
      kind === 'sinking' || (event.kind === 'patrol-over' && event.outcome.result === 'lost');
    const track = this.tracks.get(trackId);
    if (isSinking && track) track.sunkS = timeS;
    if (event.kind === 'torpedo-hit' && event.wound && track) track.hitS ??= timeS;
  }

  /** A whole convoy sees the same torpedo's track. Of merchants, only the first is worth a line. */
  private isOldNews({ byId, giveaway }: EventOf<'detected'>, timeS: number): boolean {
    const isMerchant = this.world.ships.find(({ id }) => id === byId)?.mind.role === 'merchant';
    if (isMerchant && timeS - (this.memory.detectedAtS[giveaway.by] ?? -Infinity) < SAME_NEWS_S)
      return true;
    this.memory.detectedAtS[giveaway.by] = timeS;
    return false;
  }

  private sample(timeS: number, estimate: Estimate | null): void {
    const { boat, ships, whales, torpedoes, decoys, charges } = this.world;
    const add = (id: number, body: Position, identify: () => Identity): Track => {
      let track = this.tracks.get(id);
      if (!track) {
        track = { id, variant: 0, ...identify(), sunkS: null, ...emptySamples(timeS) };
        this.tracks.set(id, track);
        this.record.tracks.push(track);
      }
      addSample(track, body);
      return track;
    };
    add(OWN_ID, boat, () => OWN_BOAT);
    for (const ship of ships) add(ship.id, ship, () => shipIdentity(ship)).sunkS ??= ship.sunkAtS;
    for (const whale of whales)
      add(whale.id, whale, () => ({ kind: 'whale', side: 'neutral', name: 'A whale' }));
    for (const fish of torpedoes)
      add(fish.id, fish, () => ({
        kind: 'torpedo',
        side: sideOf(fish.firerId),
        name: torpedoName(fish.fish),
      }));
    for (const decoy of decoys)
      add(decoy.id, decoy, () => ({
        kind: 'noisemaker',
        side: sideOf(decoy.ownerId),
        name: 'A noisemaker',
      }));
    for (const charge of charges)
      add(charge.id, charge, () => ({
        kind: 'depth-charge',
        side: 'enemy',
        name: 'A depth charge',
      }));
    if (estimate) this.sampleBelief(timeS, estimate);
    const hunt = timeS % HUNT_FRAME_S === 0 && huntFrameOf(this.world, timeS);
    if (hunt) this.record.hunts.push(hunt);
  }

  private shipMeantBy(estimate: Estimate): Ship | undefined {
    const shipId = this.record.beliefs.at(-1)?.targetId ?? null;
    return shipMeantBy(this.world, estimate, { shipId, contact: this.memory.contact });
  }

  private sampleBelief(timeS: number, estimate: Estimate): void {
    const targetId = this.shipMeantBy(estimate)?.id ?? null;
    let belief = this.record.beliefs.at(-1);
    if (!belief || belief.targetId !== targetId || lastSampleS(belief) !== timeS - 1) {
      belief = { targetId, ...emptySamples(timeS) };
      this.record.beliefs.push(belief);
    }
    this.memory.contact = estimate.contact;
    addSample(belief, { ...estimate.target, depthM: 0 });
  }
}
