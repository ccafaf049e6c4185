import { readdirSync } from 'node:fs';
import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypeScript from 'eslint-config-next/typescript';
import { importRules } from './server/setup/import-rules.mjs';

/**
 * What each folder holds, from the top layer down. A name may import only those on later rows, so names that share a
 * row are independent. `*` is every name that is not listed.
 */
const LAYERS = {
  '.': [['app'], ['server'], ['lib', 'prisma']],
  app: [['*'], ['error.tsx', 'globals.css'], ['_features']],
  'app/_features': [
    ['new-campaign'],
    ['game-editor', 'home'],
    ['practice'],
    [
      'audit',
      'campaign-home',
      'campaign-settings',
      'character-page',
      'check',
      'demo',
      'lab',
      'pack',
      'party',
      'rulebook',
      'share',
    ],
    ['gear'],
    ['condition'],
    ['members', 'npcs', 'play'],
    ['account', 'builder'],
    ['export', 'inbox'],
    ['attempts', 'carry', 'review'],
    ['campaign', 'comments', 'house-rules', 'sheet'],
    ['table'],
    ['connections', 'crew'],
    ['character', 'glossary'],
    ['ui'],
    ['client'],
  ],
  server: [
    ['setup'],
    ['cli'],
    ['tunnel'],
    ['http'],
    ['backups', 'demo'],
    ['auth', 'boot.ts'],
    ['features'],
    ['trpc'],
    ['live'],
    ['access'],
    ['addresses.ts', 'reread.ts', 'throttle.ts'],
    ['runtime.ts'],
    ['presence.ts'],
    ['db', 'discord', 'exports', 'log.ts'],
    ['caches.ts', 'pauses.ts', 'settings.ts', 'setup/root.mjs'],
  ],
  'server/features': [
    ['index.ts'],
    ['account', 'carry'],
    ['audit', 'campaign', 'condition', 'hold', 'sheets'],
    ['connections', 'members', 'npcs', 'packs', 'party', 'play', 'review'],
    ['crew'],
    ['comments'],
    ['character'],
    ['health.ts', 'rules', 'webhook'],
  ],
  lib: [
    ['systems'],
    ['language'],
    ['kit', 'verifier', 'views'],
    ['packs'],
    ['lab', 'story'],
    ['engine'],
    ['ledger'],
    ['dice'],
    ['edits.ts', 'parse.ts'],
    ['*'],
  ],
  'lib/systems': [['index.ts'], ['*']],
};

/** A field of the pack editor may hold a list or a grid of fields, so these import each other. */
const RECURSIVE_FORM = 'app/_features/pack/{effects,fields,grid,lists}.tsx';

const SYSTEMS = readdirSync(new URL('lib/systems', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const namesSystem = ['Literal[value', 'TemplateElement[value.raw', 'JSXText[value', 'Identifier[name'].map(
  (node) => ({
    selector: `${node}=/${SYSTEMS.join('|')}/i]`,
    message: 'Nothing outside lib/systems names a system.',
  }),
);

const writesSql = {
  selector:
    'TaggedTemplateExpression[tag.name=sql], MemberExpression[property.name=/^(direct|\\$(query|execute)Raw.*)$/]',
  message: 'All SQL is in server/db.',
};

const writesLedger = {
  selector:
    'MemberExpression[object.property.name=/^(entry|ledger)$/][property.name=/^(create|update|upsert|delete)/]',
  message: 'Only server/db/ledgers.ts writes entries and keys.',
};

const NO_AMBIENT = 'lib/ is pure: take the time and randomness as arguments.';
const PURE_PACKAGES = [
  'dequal',
  'jsondiffpatch',
  'zod$',
  'seedrandom(/seedrandom.js)?$',
  'canonicalize$',
  'yaml$',
  'jsep$',
  'papaparse$',
  'qrcode$',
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
    },
  },
  {
    files: ['{app,lib,server}/**/*.{ts,tsx,mjs}'],
    plugins: { muster: importRules },
    rules: { 'muster/layers': ['error', LAYERS], 'muster/no-cycle': 'error' },
  },
  {
    files: [RECURSIVE_FORM],
    rules: { 'muster/no-cycle': 'off' },
  },
  {
    files: ['app/**/*.{ts,tsx}'],
    rules: {
      'import/no-restricted-paths': [
        'error',
        {
          zones: [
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
    files: ['{app,server}/**'],
    ignores: ['server/db/**'],
    rules: { 'no-restricted-syntax': ['error', ...namesSystem, writesSql, writesLedger] },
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
