export const NEPERS_PER_DB = Math.LN10 / 10;

/** Math.exp is several times faster than a power of ten. */
export const dbToPower = (levelDb: number): number => Math.exp(levelDb * NEPERS_PER_DB);
export const powerToDb = (power: number): number => Math.log(power) / NEPERS_PER_DB;
