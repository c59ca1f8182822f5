import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** A folder of `src` may import only from those before it. */
const LAYERS = [
  'core',
  'rpc',
  'formats',
  'engines',
  'library',
  'collections',
  'analysis',
  'search',
  'lessons',
  'duel',
  'puzzle',
  'world',
  'rooms',
  'camera',
  'banner',
  'render',
  'wonders',
  'storage',
  'worker',
  'client',
  'element',
  'ui',
  'node',
  'api',
  'server',
  'cli',
];

/** A board stands alone on any page: these may not import what only the app has. */
const APP_ONLY = {
  'src/client/**': ['storage/', 'rooms/', 'worker/(?!board/)'],
  'src/worker/board/**': ['storage/', 'rooms/', 'requests/', 'protocol', 'world-session'],
};

function laterLayers(layer) {
  return {
    regex: `^(\\.\\./)+(${LAYERS.slice(LAYERS.indexOf(layer) + 1).join('|')})/`,
    message: `${layer} may import only from the layers before it: see docs/architecture.md.`,
  };
}

function forbid(files, ...patterns) {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** What each folder of `ui` may not import. Only `main.ts` joins the shell and the features. */
const UI_BARRED = { shared: 'shell|features', shell: 'features', features: 'shell' };

const layerRules = [
  ...LAYERS.slice(0, -1).map((layer) => forbid(`src/${layer}/**`, laterLayers(layer))),
  // A later setting of a rule replaces an earlier one, so these repeat their layer's.
  ...Object.entries(APP_ONLY).map(([files, paths]) =>
    forbid(files, laterLayers(files.split('/')[1]), {
      regex: `^(\\.\\./)+(${paths.join('|')})`,
      message: 'A board needs no saves, rooms or sharing: see docs/architecture.md.',
    }),
  ),
  ...Object.entries(UI_BARRED).map(([folder, barred]) =>
    forbid(`src/ui/${folder}/**`, laterLayers('ui'), {
      regex: `^(\\.\\./)+(${barred})/`,
      message: 'The shell and the features meet only in ui/shared/feature.ts.',
    }),
  ),
];

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      // Indexing a typed array within its length is everywhere in this code.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/engines/kernels/**'],
    languageOptions: {
      parserOptions: { project: ['tsconfig.json', 'tsconfig.worker.json', 'tsconfig.node.json'] },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  // AssemblyScript has 64-bit integer literals.
  { files: ['src/engines/kernels/**'], rules: { 'no-loss-of-precision': 'off' } },
  layerRules,
);
