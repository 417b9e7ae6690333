import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';
import { noImportCircles } from './tooling/no-import-circles.js';

const tests = ['**/*.test.ts', '**/*.spec.ts', '**/test/**', '**/e2e/**'];

/** The folders of each workspace, lowest first: each may import only those before it. */
const rooms = {
  'packages/core': [
    'puzzle',
    'solution',
    'solvers',
    'algorithms',
    'explain',
    'report',
    'notation',
    'messages',
    'formats',
  ],
  'packages/sim': ['board', 'picture', 'game', 'read', 'diagnose', 'verify', 'programs'],
  'apps/cli': [
    'text',
    'io',
    'terminal',
    'explain',
    'interactive',
    'generate',
    'grade',
    'run',
    'command-line',
    'commands',
  ],
  'apps/web': ['text', 'ui', 'workers', 'runner', 'board', 'player', 'puzzle', 'views', 'state', 'element', 'pages'],
};

const noNode = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'This code also runs in browsers.' };
const noApp = { regex: '^@hanoi/(cli|web)', message: 'Imports point one way: apps → sim → core.' };
const noSim = { regex: '^@hanoi/sim', message: 'Imports point one way: apps → sim → core.' };
const noInternal = { regex: '/internal$', message: 'What a front end needs is public.' };
const noReach = {
  regex: '^(\\.\\./)+(packages/|apps/|(core|sim|cli|web)/(src|dist)/)',
  message: 'Import another workspace by its package name.',
};
const noLaterRoom = (order, index) => ({
  regex: `^(\\.\\./)+(${[...order.slice(index + 1), 'index', 'internal'].join('|')})[/.]`,
  message: `Imports point one way: ${order.toReversed().join(' → ')}.`,
});
const bans = {
  'packages/core': [noNode, noSim],
  'packages/sim': [noNode],
  'apps/cli': [noInternal],
  'apps/web': [noNode, noInternal],
};
const restrict = (folder, ...patterns) => ({
  files: [`${folder}/**`],
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns: [noApp, noReach, ...patterns] }] },
});

export default defineConfig(
  globalIgnores(['**/dist/', '**/.turbo/', '**/test-results/', '**/playwright-report/']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  },
  {
    files: ['**/src/**/*.ts', '**/src/**/*.svelte'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { rules: { eqeqeq: 'error' } },
  {
    plugins: { hanoi: { rules: { 'no-import-circles': noImportCircles } } },
    rules: { 'hanoi/no-import-circles': 'error' },
  },
  Object.entries(rooms).flatMap(([workspace, order]) => [
    restrict(`${workspace}/src`, ...bans[workspace]),
    ...order.map((room, index) => restrict(`${workspace}/src/${room}`, ...bans[workspace], noLaterRoom(order, index))),
  ]),
);
