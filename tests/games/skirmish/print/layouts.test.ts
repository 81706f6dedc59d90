import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { printDocument } from '@/print'
import { TABLE_RANGES } from '@/games/skirmish/rules/ruleset'
import { readPdf } from '@tests/support/pdf'
import { figure, wounded } from '@tests/support/skirmish-figures'
import { readFont } from '@tests/print/characters'
import { dossierOf, setting, skirmishSamples } from './samples'

/** Each page's words, with single spaces. */
async function pagesOf(matter, layout, options = {}): Promise<string[]> {
  const { bytes } = await printDocument(matter, { language: 'en', paper: 'a4', layout, ...options }, readFont)
  const { pages } = await readPdf(bytes)
  return pages.map(({ items }) =>
    items
      .map(({ text }) => text)
      .join(' ')
      .replace(/\s+/g, ' '),
  )
}

function referenceWith(change?, options = {}): Promise<string[]> {
  const campaign = produce(setting.campaign, (draft) => void change?.(draft.ruleset))
  return pagesOf({ setting: { ...setting, campaign }, dossiers: [] }, 'reference', options)
}

describe('the reference sheet', () => {
  it.each(['fr', 'en'])('takes the two sides of one Letter sheet in %s', async (language) => {
    expect(await referenceWith(undefined, { language, paper: 'letter' })).toHaveLength(2)
  })

  it('prints the tables as the book has them, and marks what is house', async () => {
    const [front, back] = await referenceWith()
    for (const row of [
      '5–19 Body 20 Head',
      'Long range +6',
      'Sprint 30 15',
      'Concrete 20',
      'Damage that kills 9 †',
    ])
      expect(front).toContain(row)
    for (const row of [
      '≤ 3 No effect 4–6',
      '11–12 Propulsion disabled',
      '20+ Explosion',
      '19+ Turret destroyed',
      '3–4 1 step left',
      '18–19 4 steps short',
    ])
      expect(back).toContain(row)
  })

  it('follows the campaign’s own figures and wound option', async () => {
    const [front, back] = await referenceWith(({ tables, options }) => {
      tables['shot.longRange'] = { value: 9, source: 'user' }
      tables['location.body'] = { value: 17, source: 'user' }
      tables['hull.explosion'] = { value: 23, source: 'user' }
      options.woundsByDamage = true
    })
    for (const row of ['Long range +9 *', '18–20 * Head', 'T, C 0 −1 −2 −4 −6 −8 −10'])
      expect(front).toContain(row)
    expect(front).not.toContain('T and C, per wound')
    expect(back).toMatch(/19–22 Catches fire.*23\+ \* Explosion/)
  })

  it('leaves out no table', async () => {
    const usual = String(await referenceWith())
    const lastOfEach = new Map(Object.keys(TABLE_RANGES).map((key) => [key.split('.')[0], key])).set(
      'wound',
      'wound.each',
    )
    // Only the app plays on a map.
    lastOfEach.delete('map')
    for (const key of lastOfEach.values()) {
      const changed = await referenceWith(({ tables }) => void tables[key].value--)
      expect(String(changed), key).not.toBe(usual)
    }
  })
})

it('gives each squad a page, with its points and its leader first', async () => {
  const { matter } = skirmishSamples.typical('en')
  const pages = await pagesOf({ ...matter, dossiers: matter.dossiers.toReversed() }, 'sheet')
  expect(pages).toHaveLength(3)
  // 167 for the soldiers, and 78 for the armoured car.
  expect(pages[1]).toMatch(/245 \/ 175 pts.*Lt Anton Reuter.*Lt Anton Reuter.*Sgt Emil Hartig.*Luchs/)
  expect(pages[1]).not.toContain('Voss')
})

it('prints scores as they stand, or rested', async () => {
  const matter = { setting, dossiers: [dossierOf(figure('ranger-scout', wounded(3)), { name: 'Sam' })] }
  expect((await pagesOf(matter, 'sheet'))[0]).toMatch(/10 11 10 12 14.*Body 3/)
  expect((await pagesOf(matter, 'sheet', { values: 'rested' }))[0]).toContain('12 13 10 12 14')
})

it('fits each vehicle of the pack on one card, with the armour that it has left', async () => {
  const dossiers = ['scout-car', 'armored-car', 'medium-tank'].map((id) =>
    dossierOf(figure(id, { armorLost: { left: 4 } })),
  )
  const [page] = await pagesOf({ setting, dossiers }, 'cards', { language: 'fr' })
  expect(page).not.toMatch(/S ?U ?I ?T ?E/i)
  expect(page).toContain('18 10 14 12 9 19 15 15 14')
})
