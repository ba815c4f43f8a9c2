import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Material as BabylonMaterial } from '@babylonjs/core/Materials/material.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import '@babylonjs/core/Meshes/instancedMesh.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Scene } from '@babylonjs/core/scene.js';
import { GLTF2Export } from '@babylonjs/serializers/glTF/2.0/glTFSerializer.js';
import { degToRad } from '../../core/angles';
import type { Material, ModellingContext, ModelNode, Progress } from '../modelling';
import type { Part } from '../modelling/merge';
import { pbrMaterials } from './pbrMaterials';
import { tangentsOf } from './tangents';

interface Build {
  scene: Scene;
  materials: Map<Material, BabylonMaterial>;
  meshes: Map<Part, Mesh>;
}

function nodesOf(model: ModelNode): ModelNode[] {
  return [model, ...model.children.flatMap(nodesOf)];
}

function buildPart(name: string, part: Part, { scene, materials, meshes }: Build): TransformNode {
  const built = meshes.get(part);
  if (built) return built.createInstance(name);

  const mesh = new Mesh(name, scene);
  mesh.sideOrientation = BabylonMaterial.CounterClockWiseSideOrientation;
  mesh.material = materials.get(part.material) ?? null;
  mesh.setVerticesData(VertexBuffer.PositionKind, part.positions);
  mesh.setVerticesData(VertexBuffer.NormalKind, part.normals);
  mesh.setVerticesData(VertexBuffer.UVKind, part.uvs);
  if (part.colours.some((channel) => channel !== 1)) {
    mesh.setVerticesData(
      VertexBuffer.ColorKind,
      part.colours.map((channel) => Math.min(Math.max(channel, 0), 1)),
      false,
      3,
    );
  }
  if (part.material.normalMap) mesh.setVerticesData(VertexBuffer.TangentKind, tangentsOf(part));
  mesh.setIndices(
    part.positions.length / 3 < 0xffff ? Uint16Array.from(part.indices) : part.indices,
  );
  meshes.set(part, mesh);
  return mesh;
}

function buildNode(model: ModelNode, build: Build): TransformNode {
  const isMesh = model.parts.length === 1;
  const built = isMesh
    ? buildPart(model.name, model.parts[0], build)
    : new TransformNode(model.name, build.scene);
  for (const part of isMesh ? [] : model.parts) {
    const mesh = buildPart(`${model.name}/${part.material.name}`, part, build);
    mesh.parent = built;
    // A new instance starts with its source's pose.
    mesh.position.setAll(0);
    mesh.rotation.setAll(0);
    mesh.scaling.setAll(1);
  }
  built.position.fromArray(model.positionM);
  built.rotation.fromArray(model.rotationDeg.map(degToRad));
  built.scaling.fromArray(model.scale);
  built.metadata = { gltf: { extras: model.extras } };
  for (const child of model.children) buildNode(child, build).parent = built;
  return built;
}

export async function exportGlb(
  model: ModelNode,
  context: ModellingContext,
  onProgress?: Progress,
): Promise<Uint8Array> {
  // An engine greets the console, which would spoil the command line's output.
  Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
  const engine = new NullEngine();
  try {
    const scene = new Scene(engine);
    scene.useRightHandedSystem = true;
    const parts = nodesOf(model).flatMap((each) => each.parts);
    const used = [...new Set(parts.map((part) => part.material))];
    const materials = await pbrMaterials(used, scene, context);
    onProgress?.(0.5);
    buildNode(model, { scene, materials, meshes: new Map() });
    onProgress?.(0.7);
    const { files } = await GLTF2Export.GLBAsync(scene, 'model', {
      exportWithoutWaitingForScene: true,
      removeNoopRootNodes: false,
      exportUnusedUVs: true,
    });
    const bytes = new Uint8Array(await (files['model.glb'] as Blob).arrayBuffer());
    const skins = nodesOf(model).filter((each) => each.joints);
    // glTF has no empty animation.
    const clips = (model.clips ?? []).filter(({ channels }) => channels.length > 0);
    if (skins.length + clips.length === 0) return bytes;
    return await (await import('./rigging')).addRigging(bytes, skins, clips);
  } finally {
    engine.dispose();
  }
}
