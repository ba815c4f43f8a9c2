import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { degToRad, radToDeg, separationDeg } from '../../src/core/angles';
import { STATION_IDS, type CrewId, type StationId } from '../../src/core/stationIds';
import { generateGlb } from '../../src/procedural/catalogue';
import { CREW_IDS } from '../../src/procedural/crew/looks';
import { plateM } from '../../src/procedural/instruments/plateFrame';
import { CONN, CREW_POSTS, PANEL_PLACES, type RoomPoint } from '../../src/procedural/room/layout';
import { controlFor } from '../../src/scenes/crew/controls';
import { CrewView } from '../../src/scenes/crew/crewView';
import { loadGlb } from '../../src/scenes/models/loadGlb';
import { PlayerCamera } from '../../src/scenes/patrol/playerCamera';
import { stationEye } from '../../src/scenes/patrol/framing';
import { actionById } from '../../src/stations/actions';
import { say } from '../../src/stations/crew/calls';
import { footprintMm } from '../../src/stations/footprint';
import { PANELS } from '../../src/stations/panels';
import { heldContacts } from '../../src/stations/sonar/contacts';
import { nodeContext } from '../../tools/nodeModelling';
import { standWatch } from '../stations/watch';
import { emptyScene, posedVertices } from './skins';

const FRAME_S = 1 / 60;
const scene = emptyScene();
const loading = generateGlb('crew', nodeContext()).then((bytes) => loadGlb(bytes, scene));
// From here the whole room is in view, so that every man is posed.
const camera = new TargetCamera('all', new Vector3(0, 1, 30), scene);
camera.setTarget(Vector3.Zero());

const manAt = (station: StationId) => CREW_IDS.find((man) => CREW_POSTS[man].station === station)!;

function toPlate(station: StationId) {
  const { centreM, leanDeg, turnDeg } = PANEL_PLACES[station];
  const rotation = Quaternion.FromEulerAngles(-degToRad(leanDeg), degToRad(turnDeg), 0);
  const inverse = Matrix.Compose(Vector3.One(), rotation, new Vector3(...centreM)).invert();
  return (point: Vector3) => Vector3.TransformCoordinates(point, inverse);
}

async function board(startAt: StationId | null = null) {
  const figures = await loading;
  const crew = new CrewView({ scene, camera, crew: figures, light: () => undefined });
  const { view, wait } = standWatch();
  const eye = new PlayerCamera();
  const obstacles: RoomPoint[] = [];
  crew.obstruct({
    addObstacle(atM: RoomPoint) {
      const index = obstacles.push(atM) - 1;
      return { moveTo: (toM: RoomPoint) => void (obstacles[index] = toM) };
    },
  } as any);
  const now = { taken: startAt, speakers: [] as CrewId[] };

  function run(seconds: number, frameS = FRAME_S) {
    for (let frame = 0; frame < Math.max(1, Math.round(seconds / frameS)); frame++) {
      const station = now.taken;
      eye.update(
        station && { station, eye: stationEye(station, 1280, 720) },
        { forward: 0, right: 0 },
        { fovDeg: 62, largeText: false, colourBlindLamps: false, reducedMotion: false },
        frameS,
      );
      crew.update(
        { view, eyeM: eye.eye.positionM, captainM: eye.feetM, ...now },
        !eye.isSettled,
        frameS,
      );
    }
  }
  const skinOf = (man: CrewId) =>
    figures.meshes
      .filter(({ name, isVisible }) => isVisible && name.startsWith(`${man}:`))
      .flatMap(posedVertices);
  const matrixOf = (man: CrewId, joint: string) =>
    figures.transformNodes.find(({ name }) => name === `${man}:${joint}`)!.computeWorldMatrix(true);
  const jointM = (man: CrewId, joint: string) => matrixOf(man, joint).getTranslation();
  const standsM = (man: CrewId) => new Vector3(...obstacles[CREW_IDS.indexOf(man)]);
  crew.reset(view);
  run(0);
  return { crew, view, wait, eye, now, run, skinOf, matrixOf, jointM, standsM };
}

const bearingOf = ({ x, z }: Vector3) => radToDeg(Math.atan2(x, -z));

test.each(STATION_IDS)('an order puts a hand on its control at the %s station', async (station) => {
  const { view, run, skinOf } = await board();
  const controls = PANELS[station].instruments.filter(({ kind }) => kind !== 'screen');
  const misses: string[] = [];
  let tried = 0;
  for (const instrument of controls as any[]) {
    const action = actionById(
      instrument.action ?? instrument.actions?.[0] ?? instrument.setting?.actions[0] ?? 'pause',
    );
    if (!('command' in action)) continue;
    const command = action.command(view, 1);
    const chosen = controlFor(command, view)!;
    if (chosen.instrument !== instrument) continue;
    tried++;
    view.crew.spoken.push({ dueTick: Infinity, command });
    run(1.45);
    const [xM, yM] = plateM(instrument.atMm);
    const radiusM = footprintMm(instrument)[0] / 2000;
    const gapsM = skinOf(manAt(station))
      .map(toPlate(station))
      .filter(({ x, y }) => Math.hypot(x - xM, y - yM) < radiusM)
      .map(({ z }) => z);
    const nearestM = Math.min(...gapsM);
    const heightM = instrument.kind === 'yoke' ? 0.11 : 0.05;
    if (!(nearestM > -0.005 && nearestM < heightM)) misses.push(`${instrument.id}: ${nearestM}`);
  }
  expect(misses).toEqual([]);
  expect(tried).toBeGreaterThan(0);
});

test('orders go to the controls that give them', async () => {
  const { view } = await board();
  const controlOf = (id: string) =>
    controlFor((actionById(id) as any).command(view, 1), view)?.instrument.id;
  expect(['engine-up', 'rudder-port', 'ping', 'salvo', 'silent-running'].map(controlOf)).toEqual([
    'telegraph',
    'yoke',
    'ping',
    'salvo',
    'silent-running',
  ]);
});

test('for two minutes nobody is still, sinks into the deck or goes through his panel', async () => {
  const { run, skinOf, jointM } = await board();
  const faults = new Set<string>();
  for (let spell = 0; spell < 80; spell++) {
    const before = CREW_IDS.map((man) => jointM(man, 'jaw'));
    run(1.5, 1 / 30);
    CREW_IDS.forEach((man, index) => {
      if (Vector3.Distance(before[index], jointM(man, 'jaw')) < 2e-4) faults.add(`${man} is still`);
      if ((spell + index) % 3) return;
      const skin = skinOf(man);
      const lowestM = Math.min(...skin.map(({ y }) => y));
      if (Math.abs(lowestM) > 0.015) faults.add(`${man} stands at ${lowestM}`);
      const sunk = skin
        .map(toPlate(CREW_POSTS[man].station))
        .find(({ x, y, z }) => Math.abs(x) < 0.72 && Math.abs(y) < 0.36 && z < -0.012 && z > -0.1);
      if (sunk) faults.add(`${man} is in his panel at ${sunk}`);
    });
  }
  expect([...faults]).toEqual([]);
});

describe.each(STATION_IDS)('when the captain takes the %s station', (station) => {
  /** The men who are between the eye and any part of the plate. */
  function inTheWay({ eye, skinOf }: Awaited<ReturnType<typeof board>>) {
    const place = toPlate(station);
    const from = place(new Vector3(...eye.eye.positionM));
    return CREW_IDS.filter((man) =>
      skinOf(man)
        .map(place)
        .some((point) => {
          if (point.z < 0 || point.z >= from.z) return false;
          const { x, y } = Vector3.Lerp(from, point, from.z / (from.z - point.z));
          return Math.abs(x) < 0.76 && Math.abs(y) < 0.4;
        }),
    );
  }

  test('its man is already aside if the patrol starts there', async () => {
    const room = await board(station);
    expect(inTheWay(room)).toEqual([]);
  });

  test('he is clear before the view settles, stays clear, and comes back when the captain moves on', async () => {
    const room = await board();
    const { now, run, eye, standsM, crew } = room;
    const man = manAt(station);
    run(7);
    now.taken = station;
    run(0.36);
    expect(eye.isSettled).toBe(false);
    expect(inTheWay(room)).toEqual([]);
    now.speakers = [man];
    crew.point(man, PANEL_PLACES[station].centreM);
    for (const seconds of [0.1, 1, 3, 9]) {
      run(seconds);
      expect(inTheWay(room)).toEqual([]);
    }
    [now.taken, now.speakers] = [null, []];
    run(4);
    const aside = new Vector3(...CREW_POSTS[man].aside.positionM);
    expect(Vector3.Distance(standsM(man), aside)).toBeLessThan(0.1);
    eye.standAt(CONN);
    run(4);
    expect(
      Vector3.Distance(standsM(man), new Vector3(...CREW_POSTS[man].working.positionM)),
    ).toBeLessThan(0.46);
  });
});

test('a man waits rather than walk into the captain', async () => {
  const { now, run, eye, standsM } = await board('sonar');
  now.taken = null;
  run(0);
  eye.standAt({ ...CONN, positionM: CREW_POSTS.sonar.working.positionM });
  for (let spell = 0; spell < 60; spell++) {
    run(0.25);
    expect(Vector3.Distance(standsM('sonar'), new Vector3(...eye.feetM))).toBeGreaterThan(0.45);
  }
});

test.each(CREW_IDS)('the %s man faces the captain as he speaks', async (man) => {
  const { now, run, matrixOf, jointM } = await board();
  now.speakers = [man];
  run(2);
  const facing = Vector3.TransformNormal(new Vector3(0, 0, 1), matrixOf(man, 'head'));
  const toCaptain = new Vector3(...CONN.positionM).subtract(jointM(man, 'head'));
  expect(separationDeg(bearingOf(facing), bearingOf(toCaptain))).toBeLessThan(10);
});

test('the sonarman points toward a contact that he reports', async () => {
  const { view, wait, run, jointM } = await board();
  while (!view.crew.calls.some(({ speaker }) => speaker === 'sonar')) wait(0.1);
  const { text } = view.crew.calls.findLast(({ speaker }) => speaker === 'sonar')!;
  const contact = heldContacts(view.sonar).find(({ name }) => text.includes(name))!;
  run(1.6);
  const offsDeg = ['left', 'right'].map((side) => {
    const finger = jointM('sonar', `${side}-index-tip`)
      .subtract(jointM('sonar', `${side}-index`))
      .normalize();
    return Math.abs(finger.y) > 0.3
      ? 180
      : separationDeg(bearingOf(finger), contact.bearingDeg - view.boat.headingDeg);
  });
  expect(Math.min(...offsDeg)).toBeLessThan(8);
});

test('a blow makes every man crouch, and he recovers', async () => {
  const { crew, run, jointM } = await board();
  const hipsM = () => CREW_IDS.map((man) => jointM(man, 'hips').y);
  const standing = hipsM();
  crew.brace(0.8);
  run(0.3);
  hipsM().forEach((heightM, index) => expect(heightM).toBeLessThan(standing[index] - 0.06));
  run(6);
  hipsM().forEach((heightM, index) => expect(heightM).toBeGreaterThan(standing[index] - 0.04));
});

test('the coxswain points to the station that has urgent news', async () => {
  const { view, run, jointM } = await board();
  say(view as any, 'ballast', 'urgent', 'Flooding!');
  run(2);
  const offsDeg = ['left', 'right'].map((side) => {
    const knuckle = jointM('coxswain', `${side}-index`);
    const finger = jointM('coxswain', `${side}-index-tip`).subtract(knuckle).normalize();
    const toStation = new Vector3(...PANEL_PLACES.ballast.centreM).subtract(knuckle).normalize();
    return radToDeg(Math.acos(Vector3.Dot(finger, toStation)));
  });
  expect(Math.min(...offsDeg)).toBeLessThan(8);
});
