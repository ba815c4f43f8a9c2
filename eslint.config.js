import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const SIMULATION = ['src/{core,migrations,world,stations,replay,hunt,game}/**'];
const DETERMINISM = 'The simulation is deterministic: use the tick and the seeded streams.';

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { eqeqeq: 'error', 'no-nested-ternary': 'error', 'max-lines': ['error', 400] } },
  {
    files: ['src/**/*.ts', 'tools/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: SIMULATION,
    // It formats a fixed date, and reads no clock.
    ignores: ['src/replay/acmi.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: DETERMINISM },
      ],
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'crypto'].map((name) => ({
          name,
          message: DETERMINISM,
        })),
      ],
    },
  },
  {
    files: ['tests/**'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
