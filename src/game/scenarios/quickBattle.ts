import { pointAt } from '../../core/geometry';
import { AREAS, placeOf, type AreaId } from '../../core/tuning/areas';
import type { DifficultyId } from '../../core/tuning/difficulty';
import type { WEATHERS } from '../../core/tuning/weathers';
import { yardsToMetres } from '../../core/units';
import type { ScenarioFile } from './schema';

export interface QuickBattle {
  title: string;
  difficulty: DifficultyId;
  weather: keyof typeof WEATHERS;
  hour: number;
  month: number;
  area: AreaId | 'made-up';
  /** Only a made-up sea takes it. */
  layerDepthM: number;
  rangeYd: number;
  merchants: number;
  escorts: number;
  submarines: number;
  trawlers: number;
}

type Ship = NonNullable<ScenarioFile['ships']>[number];

/** The convoy comes from the north-east, on a course that passes close across our bow. */
const [BEARING_DEG, COURSE_DEG] = [35, 232];
const [COLUMN_GAP_M, ROW_GAP_M, SCREEN_M] = [800, 600, 1100];

export function quickBattle(form: QuickBattle): ScenarioFile {
  const rangeM = yardsToMetres(form.rangeYd);
  const guide = pointAt({ eastM: 0, northM: 0 }, BEARING_DEG, rangeM);
  const fleet = (count: number, make: (index: number) => Ship): Ship[] =>
    Array.from({ length: count }, (_, index) => make(index)).map((ship) => ({
      ...ship,
      eastM: Math.round(ship.eastM),
      northM: Math.round(ship.northM),
    }));

  const columns = Math.ceil(Math.sqrt(form.merchants));
  const ships = [
    ...fleet(form.merchants, (index) => {
      const abeam = pointAt(
        guide,
        COURSE_DEG + 90,
        ((index % columns) - (columns - 1) / 2) * COLUMN_GAP_M,
      );
      const station = pointAt(abeam, COURSE_DEG + 180, Math.floor(index / columns) * ROW_GAP_M);
      return {
        shipClass: index % 3 === 1 ? 'tanker' : 'freighter',
        ...station,
        headingDeg: COURSE_DEG,
      };
    }),
    ...fleet(form.escorts, (index) => {
      const station = pointAt(
        guide,
        COURSE_DEG + (360 * index) / form.escorts,
        SCREEN_M + (columns * COLUMN_GAP_M) / 2,
      );
      return {
        shipClass: 'escort',
        ...station,
        headingDeg: COURSE_DEG,
        ...(form.merchants > 0 && { speedKt: 9 }),
      };
    }),
    ...fleet(form.submarines, (index) => ({
      shipClass: 'submarine',
      ...pointAt({ eastM: 0, northM: 0 }, 340 - 50 * index, 0.75 * rangeM),
      headingDeg: 180 - 50 * index,
    })),
    ...fleet(form.trawlers, (index) => ({
      shipClass: 'trawler',
      ...pointAt({ eastM: 0, northM: 0 }, 80 + 35 * index, 0.6 * rangeM),
      headingDeg: 300,
    })),
  ];
  const objectives: ScenarioFile['objectives'] = [];
  if (form.merchants > 0)
    objectives.push({ kind: 'tonnage', grt: 3500 * Math.ceil(form.merchants / 2) });
  else if (form.escorts > 0) objectives.push({ kind: 'sink', shipClass: 'escort' });
  if (form.submarines > 0) objectives.push({ kind: 'sink', shipClass: 'submarine' });

  const { title, difficulty, hour, month, area, layerDepthM } = form;
  return {
    version: 1,
    title,
    difficulty,
    hour,
    weather: { like: form.weather },
    month,
    ...(area === 'made-up' ? { layerDepthM } : { place: placeOf(AREAS[area]) }),
    ships,
    objectives,
  };
}
