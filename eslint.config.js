import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const GAMES = ['halo', 'cry-havoc', 'skirmish']

/** The layers each folder may import, besides itself. */
const MAY_IMPORT = {
  'src/rules': [],
  'src/locales': ['rules'],
  'src/formats': ['rules', 'locales'],
  'src/print': ['rules', 'locales', 'formats'],
  'src/storage': ['rules', 'locales', 'formats'],
  'src/vault': ['rules', 'locales', 'formats'],
  'src/host': ['rules', 'locales', 'formats', 'print', 'vault'],
  'src/node': ['rules', 'locales', 'formats', 'print', 'vault'],
  'src/cli': ['rules', 'locales', 'formats', 'print', 'vault', 'node'],
  'src/ui': ['rules', 'locales', 'formats', 'print', 'storage', 'host'],
  electron: ['rules', 'locales', 'formats', 'print', 'vault', 'host', 'node'],
}

/** Packages that tie code to a platform, and the only folders that may use them. */
const PLATFORM_PACKAGES = [
  { regex: '^(vue|pinia|reka-ui|@vueuse/)', folders: ['src/ui'] },
  { regex: '^dexie$', folders: ['src/storage'] },
  { regex: '^electron$', folders: ['electron'] },
  { regex: '^node:', folders: ['electron', 'src/cli', 'src/node'] },
]

function boundaries(folder, game) {
  const layers = [folder.replace('src/', ''), ...MAY_IMPORT[folder]]
  const otherGames = GAMES.filter((id) => id !== game)
  const patterns = [
    { regex: '^\\.\\./(?!.*package\\.json$)', message: 'Leave a folder through the @/ alias.' },
    { regex: `^@/(?!(${layers.join('|')})(/|$))`, message: `${folder} may import ${layers.join(', ')}.` },
    ...otherGames.map((id) => ({
      regex: `(^|/)${id}(/|$)`,
      message: 'A game is reached from its own folders, or lazily through a registry.',
    })),
    ...PLATFORM_PACKAGES.filter(({ folders }) => !folders.includes(folder)).map(({ regex, folders }) => ({
      regex,
      message: `Only ${folders.join(' and ')} may use this package.`,
    })),
  ]
  return {
    files: [game ? `${folder}/${game}/**` : `${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  }
}

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'no-undef': 'off', 'no-useless-assignment': 'off' },
  },
  {
    files: ['{src,electron,scripts}/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  Object.keys(MAY_IMPORT).flatMap((folder) => [undefined, ...GAMES].map((game) => boundaries(folder, game))),
  {
    files: ['src/rules/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'crypto', 'performance', 'window', 'document', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
)
