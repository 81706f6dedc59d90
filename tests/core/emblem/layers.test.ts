import { expect, it } from 'vitest'
import { FIELDS } from '@/core/emblem/fields'
import { FIGURES } from '@/core/emblem/figures'
import { layersOf } from '@/core/emblem/layers'
import { likeness } from '@/games/halo/rules/likeness'
import { template } from '@tests/support/npcs'

const ids = Array.from({ length: 30 }, (_, at) => `npc-${at}`)
const drawn = (id, from) => JSON.stringify(layersOf({ id, likeness: likeness(template(from).sheet) }))

it('stays in its frame, with only the commands that paper knows', () => {
  const fields = Object.keys(FIELDS)
  for (const figure of Object.keys(FIGURES))
    for (const [at, id] of ids.entries()) {
      const layers = layersOf({
        id,
        likeness: { figure, field: fields[at % fields.length], accent: 'slate', mark: 'star' },
      })
      const path = layers.map((it) => it.path).join('')
      expect(path).toMatch(/^[MLZ\d. ]+$/)
      expect([...path.matchAll(/([\d.]+) ([\d.]+)/g)].filter(([, x, y]) => +x > 100 || +y > 120)).toEqual([])
    }
})

it('differs by species, faction and role, and between two of a kind', () => {
  const kinds = [
    'unggoy',
    'heretic-unggoy',
    'unggoy-cannoneer',
    'sangheili',
    'marine',
    'corpsman',
    'scientist',
    'smuggler',
  ]
  expect(new Set(kinds.map((it) => drawn('same', it))).size).toBe(kinds.length)
  expect(new Set(ids.map((id) => drawn(id, 'colonist'))).size).toBe(30)
})
