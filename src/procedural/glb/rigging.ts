/** Skins and animations are added to the finished file, as Babylon's exporter resamples keys. */
import {
  VertexLayout,
  WebIO,
  type Accessor,
  type Document,
  type GLTF,
  type Node,
} from '@gltf-transform/core';
import { mat4 } from 'gl-matrix';
import type { Channel, Clip, ModelNode } from '../modelling';

const PATHS = { position: 'translation', rotation: 'rotation', scale: 'scale' } as const;

function nodeNamed(file: Document, name: string): Node {
  const found = file
    .getRoot()
    .listNodes()
    .filter((node) => node.getName() === name);
  if (found.length === 1) return found[0];
  throw new Error(`A rig needs one node named "${name}", but the model has ${found.length}`);
}

function addAccessor(
  file: Document,
  type: GLTF.AccessorType,
  values: Float32Array | Uint8Array,
): Accessor {
  const [buffer] = file.getRoot().listBuffers();
  return file.createAccessor().setType(type).setArray(values.slice()).setBuffer(buffer);
}

/** A skin is bound in the pose in which it was exported. */
function inverseBinding(joint: Node): number[] {
  const inverse = mat4.invert(mat4.create(), joint.getWorldMatrix()) ?? [];
  // Rounding must not spoil the last row, which glTF fixes.
  return [...inverse].with(15, 1);
}

function addSkin(file: Document, { name, parts, joints = [] }: ModelNode): void {
  const skin = file.createSkin(name);
  for (const joint of joints) skin.addJoint(nodeNamed(file, joint));
  const bindings = new Float32Array(skin.listJoints().flatMap(inverseBinding));
  skin.setInverseBindMatrices(addAccessor(file, 'MAT4', bindings));
  for (const { material, influences } of parts) {
    if (!influences) throw new Error(`The skin "${name}" has a part with no weights`);
    const node = nodeNamed(file, parts.length > 1 ? `${name}/${material.name}` : name);
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      primitive.setAttribute('JOINTS_0', addAccessor(file, 'VEC4', influences.joints));
      primitive.setAttribute('WEIGHTS_0', addAccessor(file, 'VEC4', influences.weights));
    }
    // In glTF only its joints move a skin, so its node belongs at the top of the scene.
    file.getRoot().listScenes()[0].addChild(node.setSkin(skin));
  }
}

function checkKeys({ node, path, timesS, values }: Channel): void {
  const width = path === 'rotation' ? 4 : 3;
  const isRising = timesS.every((timeS, key) =>
    key === 0 ? timeS >= 0 : Math.fround(timeS) > Math.fround(timesS[key - 1]),
  );
  if (timesS.length === 0 || !isRising) {
    throw new Error(`The ${path} keys of "${node}" need times that rise from zero or later`);
  }
  const isWhole = values.every((value) => value.length === width && value.every(Number.isFinite));
  if (values.length !== timesS.length || !isWhole) {
    throw new Error(`The ${path} keys of "${node}" need ${width} numbers for each time`);
  }
}

function addClip(file: Document, { name, channels }: Clip): void {
  const animation = file.createAnimation(name);
  const inputs = new Map<readonly number[], Accessor>();
  for (const channel of channels) {
    checkKeys(channel);
    const { node, path, timesS, values, step } = channel;
    const input = inputs.get(timesS) ?? addAccessor(file, 'SCALAR', new Float32Array(timesS));
    inputs.set(timesS, input);
    const type = path === 'rotation' ? 'VEC4' : 'VEC3';
    const sampler = file
      .createAnimationSampler()
      .setInput(input)
      .setOutput(addAccessor(file, type, new Float32Array(values.flat())))
      .setInterpolation(step ? 'STEP' : 'LINEAR');
    const target = file
      .createAnimationChannel()
      .setTargetNode(nodeNamed(file, node))
      .setTargetPath(PATHS[path])
      .setSampler(sampler);
    animation.addSampler(sampler).addChannel(target);
  }
}

export async function addRigging(
  glb: Uint8Array,
  skins: readonly ModelNode[],
  clips: readonly Clip[],
): Promise<Uint8Array> {
  const io = new WebIO().setVertexLayout(VertexLayout.SEPARATE);
  const file = await io.readBinary(glb);
  for (const skin of skins) addSkin(file, skin);
  for (const clip of clips) addClip(file, clip);
  return io.writeBinary(file);
}
