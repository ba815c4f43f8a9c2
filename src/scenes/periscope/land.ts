import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import { lerpTable } from '../../core/numbers';
import type { Weather } from '../../core/reports';
import type { Quality } from '../stage/lighting';
import { Terrain } from '../terrain';
import type { ScopeFrame, ScopeView } from './scopeFrame';

/** The near land is finer than the far. They overlap, so that no sky shows between them. */
const BELTS = [
  { fromM: 0, toM: 10_000 },
  { fromM: 9000, toM: 45_000 },
] as const;
const CELLS: Readonly<Record<Quality, number>> = { low: 140, high: 224 };

/** From January, at 62°N. It comes down by so much for each degree further north. */
const SNOW_LINES_M = [150, 100, 150, 400, 750, 1100, 1400, 1500, 1300, 850, 450, 250];
const SNOW_LINE = { latDeg: 62, dropMPerDeg: 55 } as const;

function snowLineM(latDeg: number, month: Weather['month']): number {
  return lerpTable(SNOW_LINES_M, month - 1) - SNOW_LINE.dropMPerDeg * (latDeg - SNOW_LINE.latDeg);
}

interface Belt {
  fromM: number;
  toM: number;
  standpoint: Vector4;
  terrain: Terrain;
}

/** The coast, as it stands on the horizon. */
export class Land {
  private readonly belts: Belt[];

  constructor(createMaterial: () => ShaderMaterial, quality: Quality) {
    this.belts = BELTS.map(({ fromM, toM }) => {
      const material = createMaterial();
      const standpoint = Vector4.Zero();
      material.setVector4('standpoint', standpoint).setFloat('farthest', toM);
      const terrain = new Terrain(material, { cells: CELLS[quality], isLandOnly: true });
      return { fromM, toM, standpoint, terrain };
    });
  }

  /** Surveys a little on each frame while nobody looks, so that the next look need not wait. */
  prepare({ weather: { place }, boat }: ScopeView): void {
    if (!place) return;
    for (const { toM, terrain } of this.belts) terrain.cover(place, boat, toM, false);
  }

  show(frame: ScopeFrame): void {
    const { place, month } = frame.view.weather;
    for (const { fromM, toM, standpoint, terrain } of this.belts) {
      terrain.mesh.setEnabled(place !== null && frame.optics.lensDry);
      if (!place) continue;
      terrain.cover(place, frame, toM);
      standpoint.set(frame.eastM, frame.northM, snowLineM(place.latDeg, month), fromM);
    }
  }
}
