import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { exportGlb } from '../../src/procedural/glb/exportGlb';
import { box, canvasMaterial, font, MATERIALS, node, quad } from '../../src/procedural/modelling';
import { loadGlb } from '../../src/scenes/models/loadGlb';
import { nodeContext } from '../../tools/nodeModelling';

const context = nodeContext();

async function roundTrip(model) {
  const bytes = await exportGlb(model, context);
  const scene = new Scene(new NullEngine());
  scene.useRightHandedSystem = true;
  (await loadGlb(bytes, scene)).addAllToScene();
  return { bytes: Buffer.from(bytes), scene };
}

/** Sends a canvas through a file on a 2 m square, and reads it as someone standing at +Z would. */
async function viewOf(canvas) {
  const { bytes, scene } = await roundTrip(
    node('sign', { shape: quad(2, 2).of(canvasMaterial('sign', canvas)) }),
  );
  const jsonLength = bytes.readUInt32LE(12);
  const { images, bufferViews } = JSON.parse(bytes.toString('utf8', 20, 20 + jsonLength));
  const { byteOffset = 0, byteLength } = bufferViews[images[0].bufferView];
  const image = await loadImage(
    bytes.subarray(28 + jsonLength + byteOffset).subarray(0, byteLength),
  );
  const pixels = createCanvas(image.width, image.height).getContext('2d');
  pixels.drawImage(image, 0, 0);

  const mesh = scene.getMeshByName('sign')!;
  const [positions, uvs] = ['position', 'uv'].map((kind) => mesh.getVerticesData(kind)!);
  const corners = [0, 1, 2, 3].map((at) =>
    Vector3.TransformCoordinates(
      Vector3.FromArray(positions, 3 * at),
      mesh.computeWorldMatrix(true),
    ),
  );
  const [a, b, c] = [...mesh.getIndices()!].map((at) => corners[at]);
  expect(b.subtract(a).cross(c.subtract(a)).z).toBeGreaterThan(0);

  return (x: number, y: number) => {
    const [u, v] = [0, 1].map((axis) =>
      corners.reduce(
        (sum, corner, at) =>
          sum + (uvs[2 * at + axis] * (1 + x * corner.x) * (1 + y * corner.y)) / 4,
        0,
      ),
    );
    return [
      ...pixels.getImageData(Math.floor(u * image.width), Math.floor(v * image.height), 1, 1).data,
    ];
  };
}

test('a four-colour texture comes back the right way up and round', async () => {
  const canvas = context.createCanvas(16, 16);
  ['#ff0000', '#00ff00', '#0000ff', '#ffff00'].forEach((colour, index) => {
    canvas.fillStyle = colour;
    canvas.fillRect(8 * (index % 2), 8 * (index >> 1), 8, 8);
  });
  const colourAt = await viewOf(canvas);
  expect(colourAt(-0.5, 0.5)).toEqual([255, 0, 0, 255]);
  expect(colourAt(0.5, 0.5)).toEqual([0, 255, 0, 255]);
  expect(colourAt(-0.5, -0.5)).toEqual([0, 0, 255, 255]);
  expect(colourAt(0.5, -0.5)).toEqual([255, 255, 0, 255]);
});

test('text is not mirrored: an L has no ink at its top right', async () => {
  const canvas = context.createCanvas(64, 64);
  canvas.font = font('legend', 70);
  canvas.textAlign = 'center';
  canvas.fillText('L', 32, 57);
  const colourAt = await viewOf(canvas);
  const hasInk = (x, y) => colourAt(x, y)[3] > 128;
  expect([hasInk(-0.25, 0.5), hasInk(0.3, 0.5), hasInk(0.3, -0.68)]).toEqual([true, false, true]);
});

test('the fonts are the ones asked for, and not a fallback', () => {
  const canvas = context.createCanvas(1, 1);
  const widths = (['legend', 'crt', 'typewriter', 'stencil', 'pencil'] as const).map((name) => {
    canvas.font = font(name, 40);
    return canvas.measureText('Flaming Datum').width;
  });
  expect(new Set(widths).size).toBe(widths.length);
});

test('nodes keep their names, poses and extras, and a shared shape loads as instances', async () => {
  const shape = box(1, 1, 1).of(MATERIALS.matte);
  const { scene } = await roundTrip(
    node('root', {
      positionM: [0, 1, 0],
      rotationDeg: [0, 90, 0],
      children: [
        node('first', { shape }),
        node('second', { shape, positionM: [0, 0, 2], extras: { sweepDeg: 270 } }),
      ],
    }),
  );
  const [first, second] = ['first', 'second'].map((name) => scene.getMeshByName(name)!);
  expect([first.isAnInstance, second.isAnInstance]).toEqual([false, true]);
  expect(second.metadata.gltf.extras).toEqual({ sweepDeg: 270 });
  expect(
    second
      .computeWorldMatrix(true)
      .getTranslation()
      .equalsWithEpsilon(new Vector3(2, 1, 0)),
  ).toBe(true);
});

test('a model that arrives after its display has gone is not loaded', async () => {
  const { bytes } = await roundTrip(node('crate', { shape: box(1, 1, 1).of(MATERIALS.matte) }));
  const engine = new NullEngine();
  engine.dispose();
  await expect(loadGlb(bytes, new Scene(engine))).rejects.toThrow('display has been replaced');
});
