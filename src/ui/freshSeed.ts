export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
