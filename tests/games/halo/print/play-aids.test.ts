import { produce } from 'immer'
import { PDFDocument } from 'pdf-lib'
import { describe, expect, test, vi } from 'vitest'
import { translatorFor } from '@/locales/translator'
import { printDocument } from '@/print'
import { space } from '@/print/layout/block'
import { Canvas } from '@/print/layout/canvas'
import { addCards, gridFor, MM } from '@/print/layout/cards'
import { Fonts } from '@/print/layout/fonts'
import type { Matter } from '@/print/matter'
import { PAPERS, type PrintOptions } from '@/print/options'
import { setHidden } from '@/core/fight/setup'
import { fightFor } from '@/core/secrets/players-view'
import { loadGame } from '@/core/game/registry'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import { setInitiative } from '@/games/halo/rules/fight/initiative'
import { ready } from '@tests/support/npcs'
import { readPdf } from '@tests/support/pdf'
import { png, portraitOf } from '@tests/support/pictures'
import * as cast from '@tests/print/characters'
import { outsideMargins, overlaps } from '@tests/print/geometry'
import { fightBetween, horde, npc } from '@tests/print/matter'

async function print(layout: string, matter: Partial<Matter> = {}, options: Partial<PrintOptions> = {}) {
  const { bytes } = await printDocument(
    { setting: cast.empty(), dossiers: [], ...matter },
    { language: 'en', paper: 'letter', layout, ...options },
    cast.readFont,
  )
  return readPdf(bytes)
}

describe('the card grid', () => {
  const sized = (width: number, height: number) => ({ width: width * MM, height: height * MM, padding: 10 })

  test.each(PAPERS)('holds nine poker cards on %s, and turns the page when that holds more', (paper) => {
    expect(gridFor(paper, sized(63, 88))).toMatchObject({ landscape: false, columns: 3, rows: 3 })
    expect(gridFor(paper, sized(120, 90))).toMatchObject({ landscape: true, columns: 2, rows: 2 })
    expect(() => gridFor(paper, sized(220, 300))).toThrow('does not fit')
  })

  test('marks both ends of each cut, and only around the cards that there are', async () => {
    const pdf = await PDFDocument.create()
    const fonts = await Fonts.embed(pdf, cast.readFont)
    const line = vi.spyOn(Canvas.prototype, 'line')
    const card = { body: space(1), sequel: () => space(1) }
    const press = { pdf, fonts, paper: 'a4', ink: 'colour', translator: translatorFor('en') } as const
    addCards(press, { size: sized(63, 88), cards: [card, card] })
    const lengths = line.mock.calls.map(([[from, to]]) => Math.hypot(to![0] - from![0], to![1] - from![1]))
    line.mockRestore()
    const cuts = lengths.filter((it) => it > 10).map((it) => Math.round(it / MM))
    expect(cuts).toEqual([88, 88, 88, 126, 126])
    expect(lengths).toHaveLength(3 * cuts.length)
  })
})

describe('cards', () => {
  test('give a marine’s figures', async () => {
    const { text } = await print('cards', { dossiers: [cast.marine()] })
    // Armour 6 and Dexterity 4; soak is the armour and Endurance 4; speeds are (Agility 3 + 1) × 1, 2 and 4.
    expect(text).toContain('10 AC 4 TOUCH 6 UNAWARE 10 / 4 SOAK / ON TOUCH +3 INIT. 4 / 8 / 16')
    // Strictly under 30, 20 and 10 of 40.
    expect(text).toContain('HP 40 ≤29 light ≤19 light ≤9 heavy 0 down')
    expect(text).toMatch(/MA5B[^+]* \+8 15◆ Ballistic · 100 m/)
    expect(text).toContain('salvo (5) · burst +9/18 (10) · suppr. +11/15 (20)')
    expect(text).toMatch(/SPECIAL .*Attack \(Rifle\) \+1/)
  })

  test('give the tests of a tired character, and not its bare bonuses', async () => {
    // Agility 3, less 2 for being weakened.
    expect((await print('cards', { dossiers: [cast.woundedSangheili()] })).text).toContain('A 38 +1')
  })

  test.each(['fr', 'en'] as const)(
    'hold each ready-made NPC on one, six to a page (%s)',
    async (language) => {
      const dossiers = ready.templates.map(({ id }) => npc(id))
      const pdf = await print('cards', { dossiers }, { language })
      expect(pdf.text).not.toMatch(/SUITE ·|CONTINUED/)
      expect(pdf.pages).toHaveLength(Math.ceil(dossiers.length / 6))
      expect([...outsideMargins(pdf), ...overlaps(pdf)]).toEqual([])
    },
  )

  test.each(['fr', 'en'] as const)('close up rather than spill a line or two (%s)', async (language) => {
    const pdf = await print('cards', { dossiers: cast.party(language) }, { language })
    expect(pdf.text).not.toMatch(/SUITE ·|CONTINUED/)
    expect([...outsideMargins(pdf), ...overlaps(pdf)]).toEqual([])
  })

  test('report their progress from the first card to the last page', async () => {
    const shares: number[] = []
    const options = { language: 'en', paper: 'a4', layout: 'cards' } as const
    const matter = { setting: cast.empty(), dossiers: horde(30) }
    await printDocument(matter, options, cast.readFont, (share) => shares.push(share))
    const steps = [...shares, 1].map((share, at) => share - (shares[at - 1] ?? 0))
    expect(steps.filter((step) => step < 0 || step > 0.1)).toEqual([])
  })

  test('embed a shared portrait once', async () => {
    const portrait = portraitOf(png(1, 1))
    const matter = { setting: cast.empty(), dossiers: horde(3).map((it) => ({ ...it, portrait })) }
    const { bytes } = await printDocument(
      matter,
      { language: 'en', paper: 'a4', layout: 'cards' },
      cast.readFont,
    )
    expect(
      Buffer.from(bytes)
        .toString('latin1')
        .match(/\/Subtype \/Image/g),
    ).toHaveLength(1)
  })

  test('carry on to a named card', async () => {
    const gmNotes = 'A traitor. '.repeat(120)
    const dossiers = [cast.dossierOf(cast.marineSheet(), { name: 'Okafor', gmNotes })]
    const { text } = await print('cards', { dossiers }, { gmNotes: true })
    expect(text).toContain('OKAFOR CONTINUED · 2 OF 2')
    expect(text.match(/traitor/g)).toHaveLength(120)
  })
})

describe('the blank sheet', () => {
  test.each(PAPERS)('takes two pages of %s, with no figure filled in', async (paper) => {
    expect((await print('blank', {}, { paper, language: 'fr' })).pages).toHaveLength(2)
    const { pages } = await print('blank', {}, { paper, omit: ['reminders'] })
    expect(pages).toHaveLength(2)
    expect(pages[0]!.text).toMatch(/Climbing.*SALVO BURST SUPPRESSION/)
    expect(pages.flatMap(({ items }) => items).filter((it) => /^[+−]?\d+$/.test(it.text))).toEqual([])
  })
})

describe('the fight sheet', () => {
  const prepared = fightBetween([cast.marine()], [npc('unggoy', 'Yayap'), npc('kig-yar', 'Chur')])
  const order = (text: string) => text.match(/Okafor|Yayap|Chur/g)

  test('lists fighters by side, then by initiative once it is rolled', async () => {
    const before = await print('fight', { fight: prepared })
    expect(order(before.text)).toEqual(['Okafor', 'Yayap', 'Chur'])
    expect(before.text).toContain('+3 ○ James Okafor UNSC 10 4 6 10')
    expect(before.text).toContain('salvo (5) · burst +9/18 (10) · suppr. +11/15 (20)')
    const fight = setInitiative(setInitiative(prepared, 'Yayap', 7), 'Chur', 19)
    const { text } = await print('fight', { fight })
    expect(order(text)).toEqual(['Chur', 'Yayap', 'Okafor'])
    expect(text).toContain('19 ● Chur')
  })

  test('shows a hidden fighter on the GM’s copy alone', async () => {
    await loadGame('halo')
    const fight = setHidden(prepared, ['Chur'], true)
    const { text } = await print('fight', { fight: fightFor(false, fight, cast.empty().campaign) })
    expect(order(text)).toEqual(['Okafor', 'Yayap'])
    expect(text).toContain('Covenant (1)')
    expect((await print('fight', { fight }, { gmNotes: true })).text).toContain('Chur Covenant · Hidden')
  })

  test.each([
    { count: 14, holds: /Unarmed.*≤\d+ light/ },
    { count: 28, holds: /grenade/i },
    { count: 44, holds: /Plasma pistol/ },
  ])('keeps $count fighters on one page', async ({ count, holds }) => {
    const pdf = await print('fight', { fight: fightBetween([], horde(count)) })
    expect(pdf.pages).toHaveLength(1)
    expect(pdf.text).toMatch(holds)
    expect([...outsideMargins(pdf), ...overlaps(pdf)]).toEqual([])
  })
})

describe('the GM screen', () => {
  test.each(PAPERS)('takes a page of %s for each panel', async (paper) => {
    const { pages } = await print('screen', {}, { paper, language: 'fr' })
    expect(pages.map(({ items }) => items[0]!.text)).toEqual([
      'COMBAT',
      'DÉGÂTS ET BLESSURES',
      'TESTS ET TERRAIN',
      'ARMURERIE',
    ])
  })

  test('follows the campaign’s options, figures and packs', async () => {
    const usual = cast.empty()
    const campaign = produce(usual.campaign, ({ ruleset }) => {
      for (const option of Object.keys(ruleset.options)) ruleset.options[option] = true
      ruleset.tables['attack.longRange'] = { value: -7, source: 'user' }
    })
    const entry = {
      ...blankEntry('weapon', 'bow', 'Longbow'),
      category: 'rifle',
      bonus: 3,
      damage: 11,
    } as const
    const catalogue = new Map(usual.catalogue).set('bow', { packId: 'ours', entry })
    const before = (await print('screen')).text
    const after = (await print('screen', { setting: { ...usual, campaign, catalogue } })).text
    const changes = [
      ['Throw D20 + Strength', 'Throw D20 + Dexterity'],
      ['Melee D20 + Strength + weapon > AC', 'Melee D20 + Strength + weapon ≥ AC'],
      ['Only shots lose', 'Shots and melee blows lose'],
      ['against normal AC. On', 'or touch AC for a touch attack'],
      ['Hit or miss', 'On a wound, in cover'],
      ['Long range −2', 'Long range −7*'],
    ] as const
    for (const [plain, changed] of changes) {
      expect(
        [before, after].map((it) => [it.includes(plain), it.includes(changed)]),
        changed,
      ).toEqual([
        [true, false],
        [false, true],
      ])
    }
    expect(after).toContain('Longbow +3* 11*')
  })

  test('prints the panels asked for, and refuses to print none', async () => {
    const omit = ['combat', 'wounds', 'field']
    expect((await print('screen', {}, { omit })).pages).toHaveLength(1)
    await expect(print('screen', {}, { omit: [...omit, 'armory'] })).rejects.toThrow('halo.aid.screen.empty')
  })
})
