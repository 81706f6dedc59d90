import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { loadGame } from '@/core/game/registry'
import { gmCopy, playersView } from '@/core/secrets/players-view'
import { printDocument } from '@/print'
import { withFigures } from '@/print/fight-figures'
import { matterIn } from '@/print/matter'
import { readPdf } from '@tests/support/pdf'
import { readFont } from './characters'

test.each([
  ['cry-havoc', /The banneret’s host.*The border raiders/is, 'BRIDGE'],
  ['skirmish', /Rangers.*Grenadiers/is, 'MARSH'],
])('a %s fight prints each side apart, then its map', async (game, sides, onMap) => {
  await loadGame(game)
  const { records } = JSON.parse(readFileSync(`resources/examples/${game}.matricule`, 'utf8'))
  for (const { type, data } of records) if (type === 'character') data.squadId = null
  const printed = async (copy, options) => {
    const matter = await matterIn(withFigures(copy(records)))
    const { bytes } = await printDocument(matter, { language: 'en', paper: 'a4', ...options }, readFont)
    return (await readPdf(bytes)).text
  }
  const lists = await printed(gmCopy, { gmNotes: true, omit: ['map'] })
  expect(lists).toMatch(sides)
  expect(lists).not.toContain(onMap)
  expect(await printed(gmCopy, { gmNotes: true })).toContain(onMap)
  // It is not shared.
  expect(await printed(playersView, {})).not.toContain(onMap)
})
