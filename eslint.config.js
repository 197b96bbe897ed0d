import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const impure = 'This room is pure, so that it also runs in the side panel. Take the value as an argument.';

export default defineConfig(
  globalIgnores([
    'dist',
    '.output',
    '.wxt',
    '.cache',
    'data',
    'test-results',
    '**/*.gen.ts',
    '**/graphql-env.d.ts',
  ]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{src,portal,entrypoints,scripts}/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // Import rules cannot see globals.
    files: ['src/{domain,facts,checks}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...[
          'fetch',
          'chrome',
          'browser',
          'window',
          'document',
          'process',
          'Buffer',
          'performance',
          'setTimeout',
        ].map((name) => ({ name, message: impure })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: impure },
        { object: 'Math', property: 'random', message: impure },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: impure },
      ],
    },
  },
  {
    files: ['src/{gather,scan,server,integrations}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'fetch', message: 'Connect through src/net, behind the scope guard.' },
      ],
    },
  },
  {
    files: ['tests/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
