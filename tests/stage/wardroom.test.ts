import { Ray } from '@babylonjs/core/Culling/ray.core.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { generateGlb } from '../../src/procedural/catalogue';
import { TABLE } from '../../src/procedural/table/layout';
import { VIEWS } from '../../src/replay/tableView';
import { loadGlb } from '../../src/scenes/models/loadGlb';
import { loadModel } from '../../src/scenes/models/loadModel';
import { Wardroom } from '../../src/scenes/table/wardroom';
import { nodeContext } from '../../tools/nodeModelling';

// Node has no worker or cache for models to come from.
jest.mock('../../src/scenes/models/loadModel', () => ({ loadModel: jest.fn() }));

let wardroom: Wardroom;

beforeAll(async () => {
  const bytes = await generateGlb('plotting-table', nodeContext());
  jest.mocked(loadModel).mockImplementation((_name, scene) => loadGlb(bytes, scene));
  wardroom = await Wardroom.create(new NullEngine(), 'low');
});

// The tank's lining shows only from within, but a ray would hit it from either side.
const solidMeshes = () =>
  wardroom.scene.meshes
    .filter((mesh) => mesh.isEnabled() && mesh.name !== 'table/tank-lining')
    .filter((mesh) => mesh.material?.needAlphaBlendingForMesh(mesh) === false);

test.each([2, VIEWS.side.elevationDeg, 12, 20])(
  'from %d° up, nothing solid hides a boat at any depth in the middle of the tank',
  (elevationDeg) => {
    wardroom.look({ azimuthDeg: 0, elevationDeg }, [0, 0], 1);
    for (let downM = 0; downM < TABLE.tankDepthM - 0.05; downM += 0.03) {
      const boat = new Vector3(0, TABLE.topM - downM, 0);
      const ray = Ray.CreateNewFromTo(wardroom.camera.position, boat);
      expect(ray.intersectsMeshes(solidMeshes()).map((hit) => hit.pickedMesh!.name)).toEqual([]);
    }
  },
);

test('from above, the rim is solid', () => {
  wardroom.look(VIEWS.oblique, [0, 0], 1);
  const rim = wardroom.scene.getNodeByName('rim')!.getChildMeshes();
  expect(rim.length).toBeGreaterThan(0);
  expect(rim.filter((mesh) => !solidMeshes().includes(mesh))).toHaveLength(0);
});
