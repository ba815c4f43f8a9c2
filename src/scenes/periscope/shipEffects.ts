import { velocityOf } from '../../core/geometry';
import { clamp, lerp } from '../../core/numbers';
import { hashKey, uniformAt } from '../../core/random';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { significantHeightM } from '../../core/waves';
import type { Point } from '../../procedural/modelling';
import { add, times } from '../../procedural/modelling/vectors';
import type { ShipExtras } from '../../procedural/ships/names';
import { SOOT, SPRAY, type Puff } from './puffs';
import type { ScopeFrame } from './scopeFrame';
import { downwind } from './seaUniforms';
import { aboard, type ShipPose } from './shipPose';

const FUNNEL_SMOKE: Point = [0.17, 0.16, 0.15];
/** Thinner from a warship's well-tended boilers. */
const SMOKE_OPACITY = { freighter: 0.5, tanker: 0.4, escort: 0.25, trawler: 0.3, submarine: 0 };
const LAMP_BEATS_PER_S = 5;
/** Where fires break out, as shares of her length aft of amidships. */
const SEATS_OF_FIRE = [0.2, 0.07, -0.06, -0.2];

/** Takes the share of its life that a puff has run, and its own dice. */
type Emitter = (age: number, dice: (nth: number) => number) => void;

/** All that rises from one ship in a frame. Each puff follows from the time alone, so none is kept. */
export class ShipEffects {
  private readonly lengthM: number;
  /** The wind, as it is felt aboard. */
  private readonly windMps: Point;

  constructor(
    private readonly pose: ShipPose,
    private readonly extras: ShipExtras,
    private readonly frame: ScopeFrame,
    /** Scales the number of puffs. */
    private readonly detail: number,
    private readonly draw: (puff: Puff) => void,
  ) {
    const { seaState, windFromDeg } = frame.view.weather;
    const { eastMps, northMps } = velocityOf(pose.ship);
    const trueWindMps = times(downwind(windFromDeg), 0.6 + 0.28 * seaState ** 2);
    this.windMps = add(trueWindMps, [-eastMps, 0, northMps]);
    this.lengthM = SHIP_CLASSES[pose.ship.shipClass].lengthM;
  }

  drawAll(): void {
    const { ship, sinking, burntS } = this.pose;
    const isDead = sinking > 0 || (ship.stricken !== null && ship.speedMps === 0);
    if (!isDead) this.funnelSmoke();
    if (ship.speedMps > 1) this.bowWaveAndWake();
    if (burntS > 0) this.pall();
    if (burntS > 0) this.flames();
    if (sinking > 0) this.boil();
    if (ship.signalling) this.signalLamp();
  }

  /** The heart of her fire, and its strength. */
  firelight(): number[] {
    const [xM, yM, zM] = this.seatOfFire(SEATS_OF_FIRE[1]);
    const { timeS } = this.frame;
    const flicker = 1 + 0.12 * Math.sin(9 * timeS) + 0.1 * Math.sin(23 * timeS);
    return [xM, yM + 8, zM, this.blaze() * flicker];
  }

  /** Gives out puffs at a steady rate, the oldest first. */
  private stream(source: number, count: number, lifeS: number, emit: Emitter): void {
    const alive = Math.ceil(count * this.detail);
    const born = (this.frame.timeS * alive) / lifeS;
    for (let serial = Math.floor(born) - alive + 1; serial <= born; serial++) {
      const key = hashKey(this.pose.ship.handle, source, serial);
      emit((born - serial) / alive, (nth) => uniformAt(key, nth));
    }
  }

  private carried(
    from: Point,
    forS: number,
    riseM: number,
    scatterM: number,
    dice: (nth: number) => number,
  ): Point {
    return [
      from[0] + this.windMps[0] * forS + scatterM * (dice(1) - 0.5),
      from[1] + riseM + scatterM * (dice(2) - 0.5),
      from[2] + this.windMps[2] * forS + scatterM * (dice(3) - 0.5),
    ];
  }

  private funnelSmoke(): void {
    const opacity = SMOKE_OPACITY[this.pose.ship.shipClass];
    if (opacity === 0) return;
    const [top, size] = [aboard(this.pose, this.extras.funnelM), this.lengthM / 130];
    // A strong wind tears it up sooner.
    const lifeS = 16 - 1.5 * Math.round(this.frame.view.weather.seaState);
    this.stream(0, 30, lifeS, (share, dice) => {
      // They crowd near the funnel, where they are small.
      const age = share ** 1.6;
      this.draw({
        at: this.carried(top, age * lifeS, 1 + 1.3 * lifeS * size * age ** 0.7, 7 * age, dice),
        seed: dice(0),
        radiusM: size * (2.2 + 15 * age ** 0.8),
        colour: FUNNEL_SMOKE,
        opacity: opacity * (1 - share) ** 1.4 * Math.min(1, 30 * share),
      });
    });
  }

  private onWater(xM: number, zM: number, upM: number): Point {
    const [eastM, , southM] = aboard(this.pose, [xM, 0, zM]);
    return [eastM, this.pose.seaM[1] + upM, southM];
  }

  private bowWaveAndWake(): void {
    const { speedMps, shipClass } = this.pose.ship;
    const halfM = this.lengthM / 2;
    const way = Math.min(speedMps / 5, 2);
    const throwM = 1.3 * way + 0.75 * significantHeightM(this.frame.view.weather.seaState);
    this.stream(1, 12, 2.6, (age, dice) => {
      const outM = Math.sign(dice(1) - 0.5) * (1 + 0.55 * SHIP_CLASSES[shipClass].beamM * age);
      const upM = throwM * dice(2) * Math.sin(Math.PI * age ** 0.6);
      this.draw({
        at: this.onWater(outM, -halfM * (0.92 - 0.26 * age), 0.7 * upM),
        seed: dice(0),
        radiusM: 1.5 + 1.1 * upM + 2 * age,
        stretch: 0.55,
        colour: SPRAY,
        opacity: 0.9 * Math.sin(Math.PI * age ** 0.5),
      });
    });
    this.stream(2, 14, 18, (age, dice) =>
      this.draw({
        at: this.onWater((dice(1) - 0.5) * (4 + 14 * age), 0.9 * halfM + 18 * speedMps * age, 0.1),
        seed: dice(0),
        radiusM: 7 + 5 * age,
        stretch: 0.16 * way * (1 - 0.75 * age),
        colour: SPRAY,
        opacity: 0.85 * (1 - age) * Math.min(1, 20 * age),
      }),
    );
  }

  private blaze(): number {
    const { sinking, burntS } = this.pose;
    return clamp(Math.min(0.2 + burntS / 5, 7 * (0.97 - sinking)), 0, 1);
  }

  /** Where her deck has gone under, oil burns on the water. */
  private seatOfFire(aftShare: number): Point {
    const [xM, yM, zM] = aboard(this.pose, [0, 6, aftShare * this.lengthM]);
    return [xM, Math.max(yM, this.pose.seaM[1]), zM];
  }

  private fireSize(): number {
    return (this.lengthM / 130) * (this.pose.ship.shipClass === 'tanker' ? 1.25 : 1);
  }

  private pall(): void {
    const [size, lifeS] = [this.fireSize(), 34];
    const { burntS } = this.pose;
    this.stream(3, 64, lifeS, (share, dice) => {
      const age = share ** 1.35;
      if (share * lifeS > burntS) return;
      const seat = this.seatOfFire(lerp(-0.1, 0.2, dice(4)));
      const fading = Math.min(1, 3 * (1 - share), 25 * share, 12 * (1 - this.pose.sinking));
      this.draw({
        at: this.carried(
          seat,
          age * lifeS * (0.7 + 0.6 * age),
          7 + 135 * age ** 0.85,
          34 * age,
          dice,
        ),
        seed: dice(0),
        radiusM: size * (9 + 38 * age) * (0.75 + 0.5 * dice(5)),
        colour: times(SOOT, 0.6 + 5 * age * dice(6)),
        opacity: 0.92 * fading,
      });
    });
  }

  private flames(): void {
    const size = this.fireSize() * this.blaze();
    SEATS_OF_FIRE.forEach((aftShare, index) => {
      const seat = this.seatOfFire(aftShare);
      const reachM = size * (index === 1 ? 21 : 12);
      this.stream(4 + index, 12, 1.7, (age, dice) =>
        this.draw({
          at: this.carried(
            add(seat, times([dice(1) - 0.5, 0.08, dice(3) - 0.5], 18 * size * (1 - 0.5 * age))),
            0.5 * age,
            reachM * age * (0.5 + 0.7 * dice(4)),
            0,
            dice,
          ),
          seed: dice(0),
          radiusM: size * (3.4 + 3.4 * dice(5)) * (1 - 0.3 * age),
          stretch: 1.55,
          colour: SOOT,
          opacity: Math.min(1, 8 * age, 2.5 * (1 - age)),
          heat: 2.2 * (1 - age) ** 1.2 + 0.05,
        }),
      );
    });
  }

  /** Air and steam burst up where she enters the water. */
  private boil(): void {
    const { sinking, foldRad, ship } = this.pose;
    const fury = Math.sin(Math.PI * sinking ** 1.5);
    const heavyEnd = (ship.stricken?.trimDeg ?? 0) < 0 ? -1 : 1;
    this.stream(9, 22, 4, (age, dice) => {
      const aftShare = foldRad > 0 ? 0.3 * (dice(1) - 0.5) : 0.45 - 0.55 * sinking - 0.25 * dice(1);
      const alongM = heavyEnd * aftShare * this.lengthM;
      const upM = 9 * fury * dice(2) ** 3 * Math.sin(Math.PI * age);
      this.draw({
        at: this.onWater(26 * (dice(3) - 0.5), alongM, 0.6 * upM),
        seed: dice(0),
        radiusM: 3.5 + 2.5 * age,
        stretch: 0.3 + 0.16 * upM,
        colour: SPRAY,
        opacity: 0.8 * Math.sqrt(fury) * Math.sin(Math.PI * age),
      });
    });
  }

  private signalLamp(): void {
    const { handle, rangeM } = this.pose.ship;
    const beat = Math.floor(this.frame.timeS * LAMP_BEATS_PER_S);
    if (uniformAt(hashKey(handle, beat)) < 0.42) return;
    // Its glare lies in the lens, so it is drawn clear of her upperworks and grows with range.
    const at = times(aboard(this.pose, this.extras.lampM), Math.max(0.5, 1 - 70 / rangeM));
    this.draw({ at, seed: 0, radiusM: 2.5 + rangeM / 330, colour: SPRAY, opacity: 0, shine: 1 });
  }
}
