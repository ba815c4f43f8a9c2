import type { ShipClass } from './reports';

/** One named class. The shipyards build to it and the recognition book prints it. All are invented. */
export interface NamedClass {
  name: string;
  shipClass: ShipClass;
  /** Her silhouette. */
  variant: number;
  side: 'enemy' | 'neutral';
  blades: number;
  /** Turns of the shaft in a minute, for each knot. */
  turnsPerKt: number;
  /** Her engine fires, or her gears mesh, so often in one turn. Zero for an electric motor. */
  firingsPerTurn: number;
  /** Her generator's hum and two auxiliaries, which hold their pitch at any speed. */
  steadyHz: readonly [mains: 50 | 60, pump: number, blower: number];
}

type Row = [string, number, number, number, NamedClass['steadyHz']];

/** Classes share their louder lines, so that a faint ship could be any of several. */
// prettier-ignore
const ROWS: Readonly<Record<ShipClass, readonly Row[]>> = {
  // name, blades, turns per knot, firings, steady lines
  freighter: [
    ['Vetluga', 4,  8.1, 24, [50, 135, 288]],
    ['Sukhona', 4, 10.1, 18, [60, 135, 322]],
    ['Pinega',  3, 12.4, 20, [50, 172, 322]],
  ],
  tanker: [
    ['Elton',   4,  9.2, 32, [50, 135, 254]],
    ['Seliger', 5,  6.6, 28, [60, 172, 288]],
    ['Ilmen',   5,  7.8, 21, [50, 172, 254]],
  ],
  escort: [
    ['Burun',   3, 13.8, 12, [60, 215, 352]],
    ['Shkval',  3, 16.4,  9, [60, 215, 378]],
  ],
  submarine: [
    ['Nalim',   5, 11.2,  0, [50, 112, 236]],
    ['Sudak',   7,  9.2,  0, [50, 112, 270]],
  ],
  trawler: [
    ['Faxi',    3, 30.0,  8, [50, 194, 305]],
    ['Lofoten', 4, 26.0, 12, [50, 194, 338]],
  ],
};

export const BOOK: readonly NamedClass[] = (Object.keys(ROWS) as ShipClass[]).flatMap((shipClass) =>
  ROWS[shipClass].map(([name, blades, turnsPerKt, firingsPerTurn, steadyHz], variant) => {
    const side = shipClass === 'trawler' ? 'neutral' : 'enemy';
    return { name, shipClass, variant, side, blades, turnsPerKt, firingsPerTurn, steadyHz };
  }),
);

export const BLADE_COUNTS = [3, 4, 5, 6, 7] as const;

export function classOf(ship: Pick<NamedClass, 'shipClass' | 'variant'>): NamedClass {
  const named = BOOK.find(
    ({ shipClass, variant }) => shipClass === ship.shipClass && variant === ship.variant,
  );
  if (!named) throw new Error(`The book has no ${ship.shipClass} of silhouette ${ship.variant}`);
  return named;
}

export function classNamed(name: string): NamedClass {
  const named = BOOK.find((each) => each.name === name);
  if (!named) throw new Error(`The book has no class called ${name}`);
  return named;
}

export const firingHz = ({ firingsPerTurn }: NamedClass, turnsPerMinute: number): number =>
  (firingsPerTurn * turnsPerMinute) / 60;
