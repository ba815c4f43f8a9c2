import type { AssetContainer } from '@babylonjs/core/assetContainer.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { ModelName } from '../../procedural/catalogue';
import type { Progress } from '../../procedural/modelling';
import { hasEveryFont } from '../../procedural/modelling/fonts';
import { canvasReadsTrue } from './canvasCheck';
import { generateInWorker } from './generateInWorker';
import { loadGlb } from './loadGlb';
import { cacheModel, readCachedModel } from './modelCache';

/** webpack's hash of the build, which covers the generators and all that they import. */
declare const __webpack_hash__: string;

/** A model's .glb, from the cache or else freshly generated. */
export async function modelBytes(name: ModelName, onProgress?: Progress): Promise<Uint8Array> {
  // Lettering in fallback fonts must not outlast the block on the real ones.
  const version = hasEveryFont() ? __webpack_hash__ : `${__webpack_hash__} in fallback fonts`;
  const cached = await readCachedModel(version, name);
  if (cached) return cached;
  // Spoilt textures must not outlast the privacy setting that spoilt them.
  const isWorthKeeping = await canvasReadsTrue();
  const bytes = await generateInWorker(name, onProgress);
  if (isWorthKeeping) await cacheModel(version, name, bytes);
  return bytes;
}

/** The caller adds the container to its right-handed scene, and disposes of it. */
export async function loadModel(
  name: ModelName,
  scene: Scene,
  onProgress?: Progress,
): Promise<AssetContainer> {
  const container = await loadGlb(
    await modelBytes(name, (share) => onProgress?.(0.9 * share)),
    scene,
  );
  onProgress?.(1);
  return container;
}
