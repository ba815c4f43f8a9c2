import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import { degToRad, radToDeg } from '../../src/core/angles';
import { STATION_IDS } from '../../src/core/stationIds';
import { mix } from '../../src/procedural/modelling/vectors';
import { beforePanel, CONN, roomBearingDeg } from '../../src/procedural/room/layout';
import { pickingRay, postBeside } from '../../src/scenes/patrol/pointing';

describe('the station beside the captain', () => {
  test.each(STATION_IDS)('%s is taken from before it, but not with his back to it', (station) => {
    const positionM = beforePanel(station, 0, 0.8);
    const yawDeg = roomBearingDeg(positionM, beforePanel(station, 0, 0));
    expect(postBeside({ positionM, yawDeg })).toBe(station);
    expect(postBeside({ positionM, yawDeg: yawDeg + 180 })).not.toBe(station);
  });

  test('a nearer station behind him does not hide the one that he faces', () => {
    const [sonarM, fireControlM] = (['sonar', 'fire-control'] as const).map((station) =>
      beforePanel(station, 0, 0.4),
    );
    const positionM = mix(sonarM, fireControlM, 0.49);
    const yawDeg = roomBearingDeg(sonarM, fireControlM);
    expect(postBeside({ positionM, yawDeg: yawDeg + 180 })).toBe('sonar');
    expect(postBeside({ positionM, yawDeg })).toBe('fire-control');
  });

  test('none is within reach of the conn', () => {
    for (const yawDeg of [0, 90, 180, 270]) expect(postBeside({ ...CONN, yawDeg })).toBeNull();
  });
});

test('a picking ray leaves the eye through the given share of the view', () => {
  const scene = new Scene(new NullEngine({ renderWidth: 200, renderHeight: 100 } as any));
  scene.useRightHandedSystem = true;
  const camera = new TargetCamera('eye', new Vector3(1, 2, 3), scene);
  camera.fov = degToRad(60);
  camera.setTarget(new Vector3(1, 2, 0));

  expect(pickingRay(camera, 0.5, 0.5).direction.z).toBeCloseTo(-1);
  const { x, y, z } = pickingRay(camera, 1, 0).direction;
  expect(radToDeg(Math.atan(y / -z))).toBeCloseTo(30);
  expect(x / y).toBeCloseTo(2);
});
