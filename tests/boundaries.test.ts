import { ESLint } from 'eslint'
import { expect, it } from 'vitest'

const eslint = new ESLint()

async function isRefused(filePath, specifier) {
  const [{ messages }] = await eslint.lintText(`import '${specifier}'\n`, { filePath })
  return messages.some(({ ruleId }) => ruleId === 'no-restricted-imports')
}

it.each([
  ['src/rules/halo/x.ts', 'vue', true],
  ['src/rules/halo/x.ts', '@/storage/workspace', true],
  ['src/rules/core/x.ts', '@/rules/halo/sheet', true],
  ['src/rules/core/x.ts', '../halo/sheet', true],
  ['src/print/x.ts', '@/ui/i18n', true],
  ['src/ui/roster/x.ts', '@/ui/halo/use-sheet', true],
  ['src/ui/x.ts', 'node:fs', true],
  ['src/ui/halo/x.ts', '@/rules/halo/sheet', false],
  ['electron/x.ts', '@/formats/json', false],
])('%s importing %s is refused: %s', async (filePath, specifier, refused) => {
  expect(await isRefused(filePath, specifier)).toBe(refused)
})
