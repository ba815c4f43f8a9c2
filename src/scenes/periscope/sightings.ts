import type { Material } from '@babylonjs/core/Materials/material.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { degToRad } from '../../core/angles';
import { SHIP_CLASSES } from '../../core/shipClasses';
import type { Point } from '../../procedural/modelling';
import { shipModelName, type ShipExtras, type ShipModelName } from '../../procedural/ships/names';
import { Batch } from '../batch';
import { burstLight, drawBurst } from './burstColumn';
import { addPuff, type Puff } from './puffs';
import type { ScopeFrame } from './scopeFrame';
import type { SeaUniforms } from './seaUniforms';
import { ShipEffects } from './shipEffects';
import { aboard, poseOf, type ShipPose } from './shipPose';

const MOST_SHIPS_ALIKE = 64;
const MOST_PUFFS = 6000;
/** Smoke and wake reach this far from a ship. */
const TRAILING_M = 420;
/** Beyond this, a ship gets half her puffs. */
const DISTANT_M = 3500;
const WAKE_S = 45;
const SCORCHES_IN_S = 60;
const TRACK = { lengthM: 450, halfWidthM: 1.6 } as const;

interface Trail {
  head: Point;
  headingDeg: number;
  lengthM: number;
  halfWidthM: number;
}

function wakeOf(pose: ShipPose): Trail {
  const { headingDeg, speedMps, shipClass } = pose.ship;
  const { lengthM, beamM } = SHIP_CLASSES[shipClass];
  const head = aboard(pose, [0, 0, -0.35 * lengthM]);
  return { head, headingDeg, lengthM: lengthM + WAKE_S * speedMps, halfWidthM: 0.75 * beamM };
}

function endsOf({ head: [xM, , zM], headingDeg, lengthM }: Trail): number[] {
  const headingRad = degToRad(headingDeg);
  return [xM, zM, xM - lengthM * Math.sin(headingRad), zM + lengthM * Math.cos(headingRad)];
}

/** Draws what the optics reported, and nothing else. It remembers nothing between frames. */
export class Sightings {
  private readonly silhouettes = new Map<string, { batch: Batch; extras: ShipExtras }>();
  private readonly puffs: Batch;

  constructor(
    ships: ReadonlyMap<ShipModelName, Mesh>,
    materials: { ship: Material; puff: Material },
    private readonly seaUniforms: SeaUniforms,
    /** Scales the number of puffs. */
    private readonly detail: number,
  ) {
    for (const [name, mesh] of ships) {
      const batch = new Batch(mesh, materials.ship, MOST_SHIPS_ALIKE);
      this.silhouettes.set(name, { batch, extras: mesh.metadata.gltf.extras });
    }
    this.puffs = Batch.ofQuads(materials.puff, 0, MOST_PUFFS);
  }

  show(frame: ScopeFrame): void {
    const { ships, bursts, tracks } = frame.optics;
    const draw = (puff: Puff): void => addPuff(this.puffs, puff);
    const inView = [...ships, ...bursts].filter((each) => frame.takesIn(each, TRAILING_M));
    const fires: number[] = [];
    const wakes: Trail[] = [];

    // Far to near, for the puffs to blend. The sea has room for only the nearest fires and wakes.
    const orderM = (each: (typeof inView)[number]): number =>
      each.rangeM - ('cause' in each ? 90 : 0);
    for (const sighted of inView.sort((a, b) => orderM(b) - orderM(a))) {
      if ('cause' in sighted) {
        drawBurst(sighted, frame, this.detail, draw);
        fires.unshift(...burstLight(sighted, frame));
        continue;
      }
      const pose = poseOf(sighted, frame);
      const effects = this.showShip(pose, frame, draw);
      if (pose.burntS > 0) fires.unshift(...effects.firelight());
      if (sighted.speedMps > 1) wakes.unshift(wakeOf(pose));
    }

    const bubbles = tracks.map((track): Trail => ({
      head: frame.locate(track),
      headingDeg: track.headingDeg,
      lengthM: Math.min(track.runM + 1, TRACK.lengthM),
      halfWidthM: TRACK.halfWidthM,
    }));
    const trails = [...bubbles, ...wakes];
    this.seaUniforms.set('trails', trails.flatMap(endsOf));
    this.seaUniforms.set(
      'trailWidths',
      trails.map((trail) => trail.halfWidthM),
    );
    this.seaUniforms.set('fires', fires);
    for (const { batch } of this.silhouettes.values()) batch.commit();
    this.puffs.commit();
  }

  private showShip(pose: ShipPose, frame: ScopeFrame, draw: (puff: Puff) => void): ShipEffects {
    const { ship } = pose;
    const name = shipModelName(ship.shipClass, ship.variant);
    const silhouette = this.silhouettes.get(name);
    if (!silhouette) throw new Error(`The fleet has no model called ${name}`);
    const halfM = SHIP_CLASSES[ship.shipClass].lengthM / 2;
    if (frame.takesIn(ship, 1.1 * halfM)) {
      const numbers = Array.from(pose.matrix.m);
      numbers[3] = pose.foldRad > 0 ? -pose.foldRad : ship.speedMps;
      numbers[7] = halfM;
      numbers[11] = Math.min(1, pose.burntS / SCORCHES_IN_S);
      numbers[15] = pose.seaM[1];
      silhouette.batch.add(numbers);
    }
    const detail = this.detail * (ship.rangeM > DISTANT_M && pose.burntS === 0 ? 0.5 : 1);
    const effects = new ShipEffects(pose, silhouette.extras, frame, detail, draw);
    effects.drawAll();
    return effects;
  }
}
