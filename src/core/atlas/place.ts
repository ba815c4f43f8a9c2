/** Where a patrol's origin lies on the globe. East and north are positive. */
export interface Place {
  readonly latDeg: number;
  readonly lonDeg: number;
}

export interface Bounds {
  westDeg: number;
  eastDeg: number;
  southDeg: number;
  northDeg: number;
}

/** The waters that the atlas covers. */
export const CHARTED: Readonly<Bounds> = { westDeg: -36, eastDeg: 18, southDeg: 54, northDeg: 74 };

/** On the ridge between Iceland and the Faroes: the Hunt's origin, and that of a made-up sea. */
export const MID_GAP: Place = { latDeg: 63.4, lonDeg: -10.4 };

export const isSamePlace = (first: Place, second: Place | null): boolean =>
  first.latDeg === second?.latDeg && first.lonDeg === second.lonDeg;

/** Makes something for a place, and keeps it until it is asked about another. */
export function keptForPlace<Kept>(make: (place: Place) => Kept): (place: Place) => Kept {
  let latest: { place: Place; kept: Kept } | null = null;
  return (place) => {
    if (latest === null || !isSamePlace(place, latest.place)) latest = { place, kept: make(place) };
    return latest.kept;
  };
}
