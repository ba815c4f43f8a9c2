const GAME_FACE = 'src/game/index\\.ts$';
const RXJS = 'node_modules/rxjs/';
const BABYLON = 'node_modules/@babylonjs/';
const GEOGRAPHY = 'node_modules/(@types/)?(d3-geo|geojson|topojson-[a-z]+|world-atlas)/';
const SHOWN = ['core', 'platform', 'stations', 'procedural', 'replay', 'hunt'].map(
  (name) => `src/${name}/`,
);
/** A panel's table, and the types and measurements that go with it. */
const PANELS = 'src/stations/(panels?|footprint|[^/]+/panel)\\.ts$';

/** What each folder of src may import, besides itself. */
const MAY_IMPORT = {
  core: [GEOGRAPHY],
  migrations: ['src/core/'],
  platform: ['node_modules/idb/'],
  world: ['src/core/'],
  stations: ['src/core/'],
  replay: ['src/(core|migrations|world)/', 'node_modules/(@types/)?(zod|papaparse)/'],
  hunt: ['src/core/'],
  game: ['src/(core|migrations|world|stations|replay|hunt)/', RXJS, 'node_modules/(zod|json5)/'],
  procedural: ['src/core/', PANELS, 'node_modules/'],
  scenes: [...SHOWN, GAME_FACE, 'node_modules/'],
  ui: [...SHOWN, 'src/migrations/', GAME_FACE, 'node_modules/', 'package\\.json$'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-missing-modules', {}, { couldNotResolve: true }),
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        `${folder}-keeps-to-its-layer`,
        { path: `^src/${folder}/` },
        { pathNot: [`^src/${folder}/`, ...allowed] },
      ),
    ),
    forbid(
      'replay-takes-only-types-from-world',
      { path: '^src/replay/' },
      { path: '^src/world/', dependencyTypesNot: ['type-only'] },
    ),
    forbid('menus-do-not-draw-scenes', { path: '^src/ui/' }, { path: BABYLON }),
    forbid('generators-have-no-streams', { path: '^src/procedural/' }, { path: RXJS }),
    forbid(
      'the-browser-never-reads-the-truth',
      { path: '^src/', pathNot: '^src/(world|replay|game)/' },
      { path: '^src/(world|game)/', pathNot: GAME_FACE },
    ),
    forbid('the-game-needs-no-tools', { path: '^src/' }, { path: '^(tools|tests)/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types', 'typings'],
    },
  },
};
