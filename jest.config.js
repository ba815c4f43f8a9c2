const shared = {
  transform: { '\\.m?[jt]s$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  transformIgnorePatterns: ['/node_modules/(?!@babylonjs|@exodus|d3-|internmap|property-graph)'],
  setupFilesAfterEnv: ['<rootDir>/tests/loadAtlas.ts'],
  // Looking up a global through Jest's sandbox makes numerical code ten times slower.
  sandboxInjectedGlobals: ['Math'],
};

// Scripted players and seeded trials by the dozen, which are too slow for the quick check.
const PLAYERS = [
  '/tests/captains/captains.test.ts',
  '/tests/captains/design.test.ts',
  '/tests/replay/recording.test.ts',
  '/tests/stations/advice.test.ts',
  '/tests/tma/accuracy.test.ts',
  '/tests/world/reasoning.test.ts',
];

export default {
  testTimeout: 120_000,
  testSequencer: '<rootDir>/tools/project/testOrder.js',
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/tests/**/*.test.ts'],
      testPathIgnorePatterns: [
        '/tests/browser/',
        '/tests/cli/',
        '\\.browser\\.test\\.ts$',
        ...PLAYERS,
      ],
    },
    { ...shared, displayName: 'players', testMatch: PLAYERS.map((path) => `<rootDir>${path}`) },
    // These two run against the production build in dist.
    { ...shared, displayName: 'cli', testMatch: ['<rootDir>/tests/cli/**/*.test.ts'] },
    {
      ...shared,
      displayName: 'browser',
      testMatch: ['<rootDir>/tests/browser/**/*.test.ts', '<rootDir>/tests/**/*.browser.test.ts'],
    },
  ],
};
