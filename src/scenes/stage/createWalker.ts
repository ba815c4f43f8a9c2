import type { HavokPhysicsWithBindings } from '@babylonjs/havok';
import type { Stage } from './stage';
import type { Walker } from './walker';

async function loadHavok(): Promise<HavokPhysicsWithBindings> {
  return (await import('@babylonjs/havok')).default();
}

/** Also sets the loose props sliding. Physics is disposed of with the scene. */
export async function createWalker(
  stage: Pick<Stage, 'scene' | 'gravity'>,
  havok = loadHavok(),
): Promise<Walker> {
  const [{ startPhysics }, bindings] = await Promise.all([import('./physics'), havok]);
  return startPhysics(stage.scene, stage.gravity, bindings);
}
