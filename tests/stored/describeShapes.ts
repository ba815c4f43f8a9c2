import ts from 'typescript';

/** What a stored value may be. A string is a primitive's name, or a literal as JSON. */
export type Shape =
  | string
  | { list: Shape }
  | { tuple: Shape[] }
  | { map: Shape }
  | { oneOf: Shape[] }
  | { fields: Record<string, Shape> };

/** Where the type of each stored part is declared. */
const TYPES = {
  state: ['src/game/patrolState.ts', 'PatrolState'],
  command: ['src/stations/commands.ts', 'Command'],
  memory: ['src/replay/recorder.ts', 'RecorderMemory'],
} as const;

export type Shapes = Record<keyof typeof TYPES, Shape>;

function unionOf(members: Shape[]): Shape {
  const isBoolean = members.includes('true') && members.includes('false');
  const merged = members.map((each) =>
    isBoolean && /^(true|false)$/.test(`${each}`) ? 'boolean' : each,
  );
  const texts = [...new Set(merged.map((each) => JSON.stringify(each)))].sort();
  const oneOf: Shape[] = texts.map((text) => JSON.parse(text));
  return oneOf.length === 1 ? oneOf[0] : { oneOf };
}

function shapeOf(checker: ts.TypeChecker, type: ts.Type): Shape {
  const describe = (part: ts.Type): Shape => shapeOf(checker, part);
  if (type.isUnion()) return unionOf(type.types.map(describe));
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
    return checker.typeToString(type);
  if (checker.isArrayType(type) || checker.isTupleType(type)) {
    const items = checker.getTypeArguments(type as ts.TypeReference).map(describe);
    return checker.isTupleType(type) ? { tuple: items } : { list: items[0] };
  }
  const [index] = checker.getIndexInfosOfType(type);
  if (index) return { map: describe(index.type) };
  const properties = type.getProperties().toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const fields = properties.map((each) => [each.name, describe(checker.getTypeOfSymbol(each))]);
  return { fields: Object.fromEntries(fields) };
}

/** The shapes of what a patrol stores, as the compiler sees them in the working folder's source. */
export function describeShapes(): Shapes {
  const { config } = ts.readConfigFile('tsconfig.rules.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const files = Object.values(TYPES).map(([file]) => file);
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const shapes = Object.entries(TYPES).map(([part, [file, name]]) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    const symbol = module && checker.tryGetMemberInModuleExports(name, module);
    if (!symbol) throw new Error(`${file} does not export ${name}.`);
    return [part, shapeOf(checker, checker.getDeclaredTypeOfSymbol(symbol))];
  });
  return Object.fromEntries(shapes);
}
