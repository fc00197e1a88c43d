import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.spec.ts', '**/testing/**', 'e2e/**'];

const folder = (name) => ({
  regex: `^(\\.\\./)+${name}(/|$)`,
  message: 'renderer and electron import shared and never each other; shared imports neither.',
});
const NODE = {
  regex: `^(node:|(${builtinModules.join('|')})$)`,
  message: 'Only electron/ may touch the operating system.',
};
const WINDOW_LIBRARIES = {
  regex: '^(react|react-dom|three|zustand|@react-three)(/|$)',
  message: 'Only renderer/ may use React and three.js.',
};
const ELECTRON = {
  regex: '^electron$',
  allowTypeImports: true,
  message: 'Importing electron from Node downloads it. Only the two entry files may.',
};
const forbidImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const OWNED_STATE = 'An Editor owns all state: use projectState, sessionState or perEditor.';

/** The window's layers, from the top. Each may import only those after it. */
const LAYERS = ['app', 'features', 'viewport', 'editor', 'ui'];

/** For files `depth` folders into a layer. A feature's own folder is at depth 1. */
function layerRules(layer, depth) {
  const index = LAYERS.indexOf(layer);
  const toLayers = `^(\\.\\./){${depth + 1}}`;
  const patterns = [
    {
      regex: '^(\\.\\./)+renderer/',
      message: 'Take the shortest path, which the layer rules can see.',
    },
    {
      regex: `${toLayers}(${['testing', ...LAYERS.slice(0, index)].join('|')})(/|$)`,
      message: `A layer imports only those below it: ${LAYERS.join(' > ')}.`,
    },
    {
      regex: `${toLayers}(viewport|editor|ui|features/[^/]+)/(?!.*\\.css$)`,
      message: 'Import another layer, or a feature, through its index.',
    },
    layer === 'features' && {
      regex: `^(\\.\\./){${depth}}[^./]+/`,
      message: 'Import another feature through its index.',
    },
    layer === 'ui' && { regex: '^(\\.\\./)+shared/', message: 'ui knows nothing of buildings.' },
  ];
  return {
    files: [`renderer/${layer}/${'*/'.repeat(depth)}*.{ts,tsx}`],
    ignores: TESTS,
    rules: forbidImports(folder('electron'), NODE, ELECTRON, ...patterns.filter(Boolean)),
  };
}

// Engines round these differently, so a run would differ between Node and the window.
const INEXACT_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p pow cbrt hypot random';

/** The simulation's folders, each with those of the others that it may import. */
const SIMULATION_FOLDERS = {
  run: ['distance', 'debris', 'effects', 'fire', 'rules', 'physics', 'state'],
  compile: ['debris', 'rules', 'state'],
  distance: ['rules', 'physics', 'state'],
  debris: ['rules', 'physics', 'state'],
  effects: ['physics/port', 'state'],
  fire: ['state'],
  rules: ['physics/port', 'state'],
  physics: ['state'],
  state: [],
};

// This rule has a name of its own, so that it adds to the others and does not replace them.
const alsoForbid = (...patterns) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
});

function simulationRules([name, allowed]) {
  const folders = [...Object.keys(SIMULATION_FOLDERS), 'index', 'testing'].join('|');
  return {
    files: [`shared/simulation/${name}/**`],
    ignores: TESTS,
    rules: alsoForbid(
      {
        regex: `^(\\.\\./)+(?!(${[name, ...allowed].join('|')})(/|$))(${folders})(/|$)`,
        message: `simulation/${name} may import only: ${allowed.join(', ') || 'none of the others'}.`,
      },
      ...(name === 'physics'
        ? []
        : [{ regex: '^@dimforge/', message: 'Only physics/ knows Rapier.' }]),
    ),
  };
}

export default defineConfig(
  { ignores: ['.*/', 'dist', 'release', 'test-results', 'playwright-report', '**/compiled.js'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.js', '**/*.mjs'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['shared/**'],
    ignores: TESTS,
    rules: {
      ...forbidImports(folder('renderer'), folder('electron'), NODE, WINDOW_LIBRARIES, ELECTRON),
      'no-restricted-globals': ['error', 'Date', 'performance', 'Intl'],
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: 'Not the same on every engine: use shared/geometry/exactMath.',
        })),
        { property: 'localeCompare', message: 'Depends on the locale: use compareIds.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'BinaryExpression[operator="**"], AssignmentExpression[operator="**="]',
          message: 'Not the same on every engine: multiply, or use shared/geometry/exactMath.',
        },
      ],
    },
  },
  {
    files: ['renderer/**'],
    ignores: TESTS,
    plugins: { 'react-hooks': reactHooks },
    rules: {
      ...forbidImports(folder('electron'), NODE, ELECTRON),
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind="let"]',
          message: OWNED_STATE,
        },
        {
          selector:
            ':matches(Program, ExportNamedDeclaration) > VariableDeclaration > * > CallExpression[callee.name=/^create(Store)?$/]',
          message: OWNED_STATE,
        },
        {
          selector: 'ImportExpression[source.value=/^\\.\\./]:not([source.value=/shared/])',
          message:
            'The layer rules cannot see import(). Use it only within a folder, or on shared.',
        },
      ],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  ...LAYERS.flatMap((layer) => [0, 1, 2, 3].map((depth) => layerRules(layer, depth))),
  { files: ['electron/**'], rules: forbidImports(folder('renderer'), WINDOW_LIBRARIES, ELECTRON) },
  {
    files: ['electron/main/main.ts', 'electron/preload/preload.ts'],
    rules: forbidImports(folder('renderer'), WINDOW_LIBRARIES),
  },
  {
    files: ['{shared,renderer,electron}/**'],
    ignores: [...TESTS, 'shared/simulation/**'],
    rules: alsoForbid({
      regex: '/simulation/',
      message: 'Import the simulation through its index.',
    }),
  },
  ...Object.entries(SIMULATION_FOLDERS).map(simulationRules),
);
