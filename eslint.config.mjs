import { readdirSync } from 'node:fs';
import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypeScript from 'eslint-config-next/typescript';

/** From the top down. Imports point down this list and never up. */
const LAYERS = ['app', 'server', 'lib/systems', 'lib/engine', 'lib/ledger', 'lib/dice'];

const SYSTEMS = readdirSync(new URL('lib/systems', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const namesSystem = ['Literal[value', 'TemplateElement[value.raw', 'JSXText[value', 'Identifier[name'].map(
  (node) => ({
    selector: `${node}=/${SYSTEMS.join('|')}/i]`,
    message: 'Nothing outside lib/systems names a system.',
  }),
);

const NO_AMBIENT = 'lib/ is pure: take the time and randomness as arguments.';
const PURE_PACKAGES = [
  'dequal',
  'jsondiffpatch',
  'zod$',
  'seedrandom(/seedrandom.js)?$',
  'canonicalize$',
  'yaml$',
  'papaparse$',
  'fastest-levenshtein$',
  '@noble/hashes/',
];

const REACT_RULES = nextVitals
  .flatMap(({ rules }) => Object.keys(rules ?? {}))
  .filter((name) => /^(react|@next|jsx)/.test(name));

const config = [
  { ignores: ['.next/', '.build/', 'server/db/generated/', 'test-results/', 'next-env.d.ts'] },
  ...nextVitals,
  ...nextTypeScript,
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      eqeqeq: 'error',
      'react/no-danger': 'error',
      'import/no-restricted-paths': [
        'error',
        {
          zones: [
            ...LAYERS.slice(1).map((layer, index) => ({ target: layer, from: LAYERS.slice(0, index + 1) })),
            { target: 'lib/*.ts', from: LAYERS },
            { target: 'app', from: 'server/db', message: 'Pages reach the database through a service.' },
          ],
        },
      ],
    },
  },
  // They are slow, and have nothing to find where there is no React.
  { ignores: ['app/**', '**/*.tsx'], rules: Object.fromEntries(REACT_RULES.map((name) => [name, 'off'])) },
  {
    files: ['{app,lib,server}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['{app,lib,server}/**'],
    ignores: ['lib/systems/**'],
    rules: { 'no-restricted-syntax': ['error', ...namesSystem] },
  },
  {
    files: ['lib/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: `^(?!\\.|@/|${PURE_PACKAGES.join('|')})`,
              message: 'lib/ touches no framework or database.',
            },
            { regex: '^@noble/hashes/', importNames: ['randomBytes'], message: NO_AMBIENT },
          ],
        },
      ],
      'no-restricted-globals': [
        'error',
        ...[
          'Date',
          'performance',
          'crypto',
          'process',
          'fetch',
          'window',
          'self',
          'globalThis',
          'localStorage',
        ].map((name) => ({
          name,
          message: NO_AMBIENT,
        })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: NO_AMBIENT }],
    },
  },
];

export default config;
