import { isSamePlace, type Place } from '../atlas/place';

export interface Area extends Place {
  name: string;
}

/** Where a patrol that is drawn from its seed may be: shelves, ridges and basins, all with sea room. */
export const AREAS = {
  ridge: { name: 'Iceland–Faroe Ridge', latDeg: 63.4, lonDeg: -10.4 },
  strait: { name: 'Denmark Strait', latDeg: 66, lonDeg: -28 },
  reykjanes: { name: 'Reykjanes Ridge', latDeg: 62, lonDeg: -26.5 },
  icelandBasin: { name: 'Iceland Basin', latDeg: 61.3, lonDeg: -19 },
  icelandPlateau: { name: 'Iceland Plateau', latDeg: 68, lonDeg: -13 },
  faroeBank: { name: 'Faroe Bank', latDeg: 60.9, lonDeg: -8.7 },
  channel: { name: 'Faroe–Shetland Channel', latDeg: 61.2, lonDeg: -3.5 },
  vikingBank: { name: 'Viking Bank', latDeg: 60.4, lonDeg: 1.8 },
  norwegianBasin: { name: 'Norwegian Basin', latDeg: 65.5, lonDeg: -3.5 },
  voring: { name: 'Vøring Plateau', latDeg: 67, lonDeg: 4 },
  halten: { name: 'Halten Bank', latDeg: 65, lonDeg: 7.5 },
  lofotenBasin: { name: 'Lofoten Basin', latDeg: 70, lonDeg: 6 },
} as const satisfies Record<string, Area>;

export type AreaId = keyof typeof AREAS;

export const placeOf = ({ latDeg, lonDeg }: Area): Place => ({ latDeg, lonDeg });

export function areaAt(place: Place | null): Area | undefined {
  return Object.values(AREAS).find((area) => isSamePlace(area, place));
}

/** An area's name, or else the position: "63.4°N 10.4°W". */
export function placeName(place: Place): string {
  const { latDeg, lonDeg } = place;
  const position = `${latDeg.toFixed(1)}°N ${Math.abs(lonDeg).toFixed(1)}°${lonDeg < 0 ? 'W' : 'E'}`;
  return areaAt(place)?.name ?? position;
}
