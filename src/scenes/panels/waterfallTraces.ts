import type { ThinEngine } from '@babylonjs/core/Engines/thinEngine.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import { hydrophoneBeamDeg } from '../../core/tuning/refits';
import { WATERFALL } from '../../core/tuning/stations';
import type { SizeMm } from '../../stations/panel';
import type { WaterfallRoll } from '../../stations/sonar/state';
import type { View } from '../../stations/state';
import { centreBearingDeg, fallArea, shareAcross } from '../screens/waterfall';
import { paintTraceLine, TRACE_COLUMNS } from '../screens/waterfallLine';

/** The waterfall's traces: a ring of rows on the GPU, to which only new lines are sent. */
export class WaterfallTraces {
  private readonly texture: RawTexture;
  private readonly row = new Uint8ClampedArray(4 * TRACE_COLUMNS);
  private shown: { roll: WaterfallRoll; frame: string; written: number } | undefined;

  constructor(
    private readonly material: ShaderMaterial,
    sizeMm: SizeMm,
  ) {
    const scene = material.getScene();
    const blank = new Uint8Array(this.row.length * WATERFALL.lines);
    this.texture = RawTexture.CreateRGBATexture(
      blank,
      TRACE_COLUMNS,
      WATERFALL.lines,
      scene,
      false,
      false,
      Texture.BILINEAR_SAMPLINGMODE,
    );
    this.texture.wrapU = this.texture.wrapV = Texture.WRAP_ADDRESSMODE;
    material.setTexture('traces', this.texture);
    const { left, top, width, height } = fallArea(sizeMm);
    const [acrossMm, downMm] = sizeMm;
    material.setVector4(
      'fallArea',
      new Vector4(left / acrossMm, top / downMm, width / acrossMm, height / downMm),
    );
  }

  show(isShown: boolean): void {
    this.material.setFloat('fallShown', Number(isShown));
  }

  update(view: View): void {
    const { frame, speed, rolls } = view.sonar.waterfall;
    const roll = rolls[speed];
    const oldest = roll.written - WATERFALL.lines;
    const continued =
      this.shown?.roll === roll && this.shown.frame === frame ? this.shown.written : oldest;
    for (let serial = Math.max(continued, oldest); serial < roll.written; serial++) {
      this.upload(view, roll, serial);
    }
    this.shown = { roll, frame, written: roll.written };

    const newest = ((roll.written - 0.5) / WATERFALL.lines) % 1;
    const dial = shareAcross(centreBearingDeg(view), view.sonar.dialBearingDeg);
    const halfBeam = hydrophoneBeamDeg(view) / 360;
    this.material.setVector3('fall', new Vector3(newest, dial, halfBeam));
  }

  private upload(view: View, roll: WaterfallRoll, serial: number): void {
    const place = (serial + WATERFALL.lines) % WATERFALL.lines;
    this.row.fill(0);
    if (serial >= 0) paintTraceLine(this.row, view, roll.lines[place], serial);
    const engine = this.material.getScene().getEngine() as ThinEngine;
    const stored = this.texture.getInternalTexture();
    if (stored) engine.updateTextureData(stored, this.row, 0, place, TRACE_COLUMNS, 1);
  }
}
