import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { mapSchema } from '@/core/map/map'
import { onMap } from '@/core/map/on-map'
import { fieldOf } from '@/games/cry-havoc/rules/fight/map/field'
import { keyOf } from '@/games/cry-havoc/rules/fight/map/hexes'
import { waysFrom } from '@/games/cry-havoc/rules/fight/map/route'
import { readyMaps } from '@/games/cry-havoc/rules/maps'
import { cell } from '@/games/cry-havoc/rules/maps/on-hexes'
import { duel } from '@tests/support/cry-havoc-hexes'
import { figure } from '@tests/support/cry-havoc-figures'
import { sampleFile } from '../../../../scripts/samples'

test.each(readyMaps('en'))('$name can be crossed', (layout) => {
  const table = duel(figure('raider', { movement: 30 }), { a: [0, 8] })
  table.fight = onMap(
    table.fight,
    mapSchema.parse({ ...layout, game: 'cry-havoc', campaignId: 'c', pictureId: null }),
  )
  const field = fieldOf(table)
  const far = cell(21, 8)
  expect(waysFrom(field, field.figures[0]).has(keyOf(far))).toBe(true)
})

test('the sample file is what its script makes', async () => {
  const made = new TextDecoder().decode(await sampleFile('cry-havoc'))
  expect(JSON.parse(readFileSync('resources/examples/cry-havoc.matricule', 'utf8'))).toEqual(JSON.parse(made))
})
