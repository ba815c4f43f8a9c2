import { degToRad } from '../../core/angles';
import { DEFAULT_HEAVENS } from '../../core/tuning/sea';
import { waveComponents, waveHeightM } from '../../core/waves';
import {
  lathe,
  node,
  spread,
  surface,
  type Material,
  type ModelNode,
  type Point,
  type Point2,
  type Shape,
} from '../modelling';
import { mix } from '../modelling/vectors';
import { shipModel } from '../ships';
import { daylight } from './daylight';
import { SEA_GRID, SEA_NODES } from './grid';
import { rippleNormals, seaPatterns } from './textures';

const RADIUS_M = 220;
const MORNING = {
  ...DEFAULT_HEAVENS,
  place: null,
  hour: 9,
  cloud: 0.3,
  rain: 0,
  seaState: 4,
  windFromDeg: 250,
};

const WATER: Material = {
  name: 'water',
  colour: '#1c4658',
  metallic: 0,
  roughness: 0.4,
  normalMap: rippleNormals,
  roughnessMap: seaPatterns,
  tileM: 24,
};
const SKY: Material = { name: 'sky', colour: 1, metallic: 0, roughness: 1 };

function water(): Shape {
  const waves = waveComponents(MORNING);
  const level = (around: number, outward: number): Point2 => {
    const [rad, rangeM] = [2 * Math.PI * around, 0.5 + outward * RADIUS_M];
    return [-rangeM * Math.sin(rad), rangeM * Math.cos(rad)];
  };
  const point = (around: number, outward: number): Point => {
    const [xM, zM] = level(around, outward);
    return [xM, waveHeightM(waves, xM, -zM, 0), zM];
  };
  return surface(SEA_GRID.columns, SEA_GRID.rings, point, { closed: true, uv: level }).of(WATER);
}

/** It faces inward, so a viewer outside looks through the near side. */
function sky(): Shape {
  const { horizon, zenith } = daylight(MORNING);
  const profile = spread(degToRad(90), degToRad(-6), 17).map((rad): Point2 => [
    RADIUS_M * Math.cos(rad),
    RADIUS_M * Math.sin(rad),
  ]);
  return lathe(profile, 48)
    .paint(([, yM]) => mix(zenith, horizon, Math.exp((-4 * Math.max(0, yM)) / RADIUS_M)))
    .of(SKY);
}

/** One moment of the periscope's world. The game moves this water and relights this sky. */
export function seaModel(): ModelNode {
  return node('periscope-sea', {
    children: [
      node(SEA_NODES.water, { shape: water() }),
      node(SEA_NODES.sky, { shape: sky() }),
      { ...shipModel('freighter', 1), positionM: [20, 0, -60], rotationDeg: [0, 70, 0] },
      { ...shipModel('escort', 0), positionM: [-50, 0, 60], rotationDeg: [0, 70, 2] },
    ],
  });
}
