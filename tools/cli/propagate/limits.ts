export const LIMITS = {
  cases: 1000,
  profilePoints: 500,
  seabedPoints: 2000,
  depths: 1000,
  ranges: 5000,
  receiversInCase: 500_000,
  receiversInFile: 5_000_000,
  rangeM: 1_000_000,
  depthM: 11_000,
  frequencyHz: { least: 10, most: 100_000 },
} as const;
