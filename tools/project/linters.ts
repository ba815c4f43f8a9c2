import { commandStep, type Step } from './steps';

/** By content, since a rebase or a change of branch touches files without changing them. */
const CACHED = '--cache --cache-strategy content';

/** The slowest come first, so that no core is left waiting at the end. */
export const LINTERS: readonly Step[] = [
  commandStep(
    'lint',
    `eslint . --max-warnings 0 ${CACHED} --cache-location node_modules/.cache/eslint/`,
  ),
  commandStep('formatting', `prettier . --check --log-level warn ${CACHED}`),
  commandStep('types', 'tsc -p tsconfig.json'),
  commandStep('import rules', `depcruise src tools ${CACHED}`),
  commandStep('types of the rules, without DOM or Node', 'tsc -p tsconfig.rules.json'),
  commandStep('unused code', 'knip'),
];
