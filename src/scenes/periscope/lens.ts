import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore.js';
import { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { degToRad } from '../../core/angles';
import { clamp } from '../../core/numbers';
import type { ReportOf } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { font } from '../../procedural/modelling/fonts';
import { interfaceScale } from '../../procedural/palette';
import type { Quality } from '../stage/lighting';
import { focalLength } from './field';
import type { ScopeFrame } from './scopeFrame';
import type { SeaUniforms } from './seaUniforms';
import { LENS_ROWS, lensShader } from './shaders/lens';
import { Uniforms } from './uniforms';

/** The last stadimeter reading, and when it was taken. */
export type StadimeterMark = ReportOf<'stadimeter'> & { atS: number };

const PICTURES = { low: { share: 0.7, samples: 1 }, high: { share: 1, samples: 4 } } as const;
const DIVISIONS_DEG = { low: [1, 5], high: [0.25, 1] } as const;
const DIGIT_PX = { width: 32, height: 64 } as const;
const SPLIT_S = 1.4;
const LONG_DRY_S = 60;

function digitStrip(scene: Scene): DynamicTexture {
  const { width, height } = DIGIT_PX;
  const strip = new DynamicTexture('digits', { width: 10 * width, height }, scene, true);
  const canvas = strip.getContext() as CanvasRenderingContext2D;
  canvas.font = font('legend', height);
  canvas.textAlign = 'center';
  canvas.fillStyle = 'white';
  for (let digit = 0; digit < 10; digit++) {
    canvas.fillText(String(digit), (digit + 0.5) * width, 0.85 * height);
  }
  strip.update();
  return strip;
}

/** How far the second image stands above the first, as an angle in radians. */
function splitRad(mark: StadimeterMark | null, timeS: number): number {
  const sinceS = mark ? timeS - mark.atS : Infinity;
  if (!mark || sinceS < 0 || sinceS > SPLIT_S) return 0;
  const share = clamp(4 * Math.min(sinceS, SPLIT_S - sinceS), 0, 1);
  return (share * SHIP_CLASSES[mark.shipClass].mastheadM) / mark.rangeM;
}

/** The last pass over the picture: water on the glass, vignette, graticule and bearing ring. */
export class Lens {
  private readonly uniforms = new Uniforms(LENS_ROWS);
  private wetAtS = -Infinity;

  constructor(
    private readonly camera: Camera,
    seaUniforms: SeaUniforms,
    patterns: BaseTexture,
    quality: Quality,
  ) {
    ShaderStore.ShadersStore.lensFragmentShader = lensShader(this.uniforms.declarations);
    const digits = digitStrip(camera.getScene());
    const pass = new PostProcess('lens', 'lens', {
      uniforms: [...seaUniforms.names, ...this.uniforms.names],
      samplers: ['patterns', 'digits'],
      size: PICTURES[quality].share,
      samplingMode: Texture.BILINEAR_SAMPLINGMODE,
      defines: quality === 'high' ? '#define FINE' : null,
      camera,
    });
    pass.samples = PICTURES[quality].samples;
    pass.onApplyObservable.add((effect) => {
      seaUniforms.giveTo(effect);
      this.uniforms.giveTo(effect);
      effect.setTexture('patterns', patterns);
      effect.setTexture('digits', digits);
    });
  }

  show({ view, optics, timeS, eyeHeightM }: ScopeFrame, mark: StadimeterMark | null): void {
    const engine = this.camera.getEngine();
    const sizePx = [engine.getRenderWidth(), engine.getRenderHeight()] as const;
    const { highPower, split } = view.periscope;
    // Time runs backward only when another patrol begins.
    if (timeS < this.wetAtS) this.wetAtS = -Infinity;
    if (!optics.lensDry) this.wetAtS = timeS;
    this.uniforms.set('frame', [...sizePx, interfaceScale(...sizePx), view.boat.headingDeg]);
    this.uniforms.set('glass', [
      Number(!optics.lensDry),
      Math.min(timeS - this.wetAtS, LONG_DRY_S),
      Math.max(0, -eyeHeightM),
      (split.isIn ? Math.tan(degToRad(split.angleDeg)) : splitRad(mark, timeS)) *
        focalLength(highPower),
    ]);
    this.uniforms.set('divisions', DIVISIONS_DEG[highPower ? 'high' : 'low']);
  }
}
