import { ESLint } from 'eslint'
import { expect, it } from 'vitest'

const eslint = new ESLint()

async function isRefused(filePath, specifier) {
  const [{ messages }] = await eslint.lintText(`import '${specifier}'\n`, { filePath })
  return messages.some(({ ruleId }) => ruleId === 'no-restricted-imports')
}

it.each([
  ['src/games/halo/rules/x.ts', 'vue', true],
  ['src/games/halo/rules/x.ts', '@/storage/workspace', true],
  ['src/games/halo/rules/x.ts', '@/games/halo/ui/use-sheet', true],
  ['src/games/halo/rules/x.ts', '@/games/skirmish/rules/sheet', true],
  ['src/games/halo/ui/x.ts', '@/games', true],
  ['src/games/halo/ui/x.ts', '@/ui/shell/commands', true],
  ['src/echo/rules/x.ts', '@/games/halo/rules/sheet', true],
  ['src/core/dice/x.ts', '@/games/halo/rules/sheet', true],
  ['src/core/dice/x.ts', '../../games/halo/rules/sheet', true],
  ['src/print/x.ts', '@/ui/kit/i18n', true],
  ['src/ui/kit/x.ts', '@/ui/features/workspace/campaign', true],
  ['src/ui/features/roster/x.ts', '@/games/halo/ui/use-sheet', true],
  ['src/ui/features/print/x.ts', '@/ui/features/roster/listing', true],
  ['src/ui/main.ts', '@/games/halo', true],
  ['src/ui/x.ts', 'node:fs', true],
  ['src/ui/main.ts', '@/games', false],
  ['src/ui/features/roster/x.ts', '@/ui/features/print/printing', false],
  ['src/games/halo/ui/x.ts', '@/games/halo/rules/sheet', false],
  ['electron/x.ts', '@/formats/bytes/json', false],
])('%s importing %s is refused: %s', async (filePath, specifier, refused) => {
  expect(await isRefused(filePath, specifier)).toBe(refused)
})

it('holds an import on demand to the same boundaries', async () => {
  const code = "await import('@/games/halo/rules/game')\n"
  const [{ messages }] = await eslint.lintText(code, { filePath: 'src/core/game/x.ts' })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(['no-restricted-syntax'])
})
