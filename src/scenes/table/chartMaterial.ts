import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { CHART_GLSL, type ChartMap } from './chartMap';

export interface ChartShader {
  name: string;
  vertex: string;
  fragment: string;
  attributes?: string[];
  uniforms?: string[];
}

/** An instance's sixteen numbers reach the shader as these four vectors. */
const INSTANCE_GLSL = [0, 1, 2, 3].map((column) => `attribute vec4 world${column};`).join('\n');

/** A material whose shaders know where the sea lies on the table. */
export function chartMaterial(scene: Scene, map: ChartMap, shader: ChartShader): ShaderMaterial {
  const { name, vertex, fragment, attributes = [], uniforms = [] } = shader;
  const head = `attribute vec3 position;\n${INSTANCE_GLSL}\nuniform mat4 viewProjection;`;
  const material = new ShaderMaterial(
    name,
    scene,
    { vertexSource: head + CHART_GLSL + vertex, fragmentSource: CHART_GLSL + fragment },
    {
      attributes: ['position', ...attributes],
      uniforms: ['viewProjection', 'chart', ...uniforms],
      needAlphaBlending: true,
    },
  );
  material.backFaceCulling = false;
  const chart = Vector4.Zero();
  material.setVector4('chart', chart);
  scene.onBeforeRenderObservable.add(() => {
    chart.set(map.centre.eastM, map.centre.northM, map.scale, map.scale * map.depthExaggeration);
  });
  return material;
}
