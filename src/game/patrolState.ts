import type { Report, ReportOf } from '../core/reports';
import { ENDLESS_MISSION, type Mission } from '../stations/conn/state';
import { receive } from '../stations/receive';
import { createStations, type Stations } from '../stations/state';
import { createWorld, stepWorld, type World, type WorldSetup } from '../world';
import type { Training } from './training/state';

/** A whole patrol as plain data: a copy of it goes on exactly as the original would. */
export interface PatrolState {
  world: World;
  stations: Stations;
  training: Training | null;
}

function firstOf<Kind extends Report['kind']>(reports: Report[], kind: Kind): ReportOf<Kind> {
  const report = reports.find((each): each is ReportOf<Kind> => each.kind === kind);
  if (!report) throw new Error(`The world's first tick gave no ${kind} report`);
  return report;
}

/** Runs the first tick, since the stations know nothing, even of their own boat, until it reports. */
export function createPatrolState(
  setup: WorldSetup,
  mission: Mission = ENDLESS_MISSION,
): PatrolState {
  const world = createWorld(setup);
  const { reports } = stepWorld(world, []);
  const { boat } = firstOf(reports, 'boat');
  const { weather } = firstOf(reports, 'weather');
  const stations = createStations(
    { difficulty: world.difficulty, fit: { ...world.fit }, mission: { ...mission } },
    boat,
    weather,
    firstOf(reports, 'almanac').soundSpeed,
  );
  receive(stations, reports);
  return { world, stations, training: null };
}
