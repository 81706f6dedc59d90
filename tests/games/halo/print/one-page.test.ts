import { describe, expect, test } from 'vitest'
import type { Dossier } from '@/formats/dossier'
import { PAPERS, type PrintOptions } from '@/print/options'
import { customCopy } from '@/core/catalogue/entry'
import { LANGUAGES } from '@/core/i18n/text'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import { addItem } from '@/games/halo/rules/build'
import { ready } from '@tests/support/npcs'
import { readPdf, type Pdf } from '@tests/support/pdf'
import { printSheets } from '@tests/support/print'
import * as cast from '@tests/print/characters'
import { outsideMargins, overlaps } from '@tests/print/geometry'
import { npc } from '@tests/print/matter'
import { missingRolls } from './rolls'

const LEFT_OUT = /Omis faute de place|Left out for lack of room/

async function print(dossiers: Dossier[], options: Partial<PrintOptions> = {}): Promise<Pdf> {
  const all: PrintOptions = { language: 'en', paper: 'letter', layout: 'one-page', ...options }
  return readPdf((await printSheets(dossiers, all, cast.readFont)).bytes)
}

describe.each(LANGUAGES.flatMap((language) => PAPERS.map((paper) => ({ language, paper }))))(
  'in $language on $paper',
  (options) => {
    test('each ready-made character is whole on one page', async () => {
      const { language } = options
      // French on Letter leaves the least room.
      const tightest = language === 'fr' && options.paper === 'letter'
      const npcs = tightest ? ready.templates.map(({ id }) => npc(id)) : []
      const all = [cast.empty(), cast.woundedSangheili(), ...cast.party(language), ...npcs]
      const pdf = await print(all, options)
      expect(pdf.pages).toHaveLength(all.length)
      expect(pdf.text).not.toMatch(LEFT_OUT)
      expect(all.flatMap((it, index) => missingRolls(pdf.pages[index]!.text, it, language))).toEqual([])
      expect([...outsideMargins(pdf), ...overlaps(pdf)]).toEqual([])
    })

    test('an extreme character keeps to one page, and says that it was cut', async () => {
      const { pages, text } = await print([cast.extreme()], options)
      expect(pages).toHaveLength(1)
      expect(text).toMatch(LEFT_OUT)
    })
  },
)

test('long notes give way to everything else', async () => {
  const dossier = cast.dossierOf(cast.marineSheet(), {
    notes: 'A long watch. '.repeat(400),
    story: 'From Reach.',
  })
  const { text } = await print([dossier])
  expect(text).toMatch(/see the full sheet: Notes (?!·)/)
  expect(text).not.toContain('A long watch')
  expect(text).toMatch(/Biofoam.*From Reach/)
  expect((await print([dossier], { omit: ['notes'] })).text).not.toMatch(LEFT_OUT)
})

test('every item is either printed or counted as left out', async () => {
  const names = Array.from({ length: 300 }, (_, index) => `Trinket-${index}-x`)
  const sheet = names.reduce(
    (it, name) => addItem(it, customCopy(blankEntry('gear', name.toLowerCase(), name)), name),
    cast.marineSheet(),
  )
  const dossier = cast.marine(sheet)
  const { pages, text } = await print([dossier])
  const [shown = '', notice = ''] = text.replaceAll('- ', '-').split(LEFT_OUT)
  const printed = names.filter((name) => shown.includes(name)).length
  expect(pages).toHaveLength(1)
  expect(printed).toBeGreaterThan(10)
  expect(notice).toContain(`Equipment (${names.length - printed}: ${names[printed]},`)
  expect(missingRolls(shown, dossier, 'en')).toEqual([])
})
