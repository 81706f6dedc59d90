import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import type { Dossier } from '@/formats/dossier'
import { translatorFor } from '@/locales/translator'
import { PAPERS, type Paper } from '@/print/options'
import { LANGUAGES, type Language } from '@/core/i18n/text'
import { addAdjustment } from '@/games/halo/rules/build'
import { editField } from '@/games/halo/rules/copies'
import { blankSheet } from '@/games/halo/rules/sheet'
import { ready, template } from '@tests/support/npcs'
import { npc } from '@tests/print/matter'
import { missingRolls } from './rolls'
import { readPdf } from '@tests/support/pdf'
import * as cast from '@tests/print/characters'
import { printSheets } from '@tests/support/print'
import { outsideMargins, overlaps } from '@tests/print/geometry'

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const SIZES = { a4: [595, 842], letter: [612, 792] }

async function print(dossiers: Dossier[], language: Language = 'fr', paper: Paper = 'a4') {
  const printed = await printSheets(dossiers, { language, paper }, cast.readFont)
  const warnings = printed.warnings.map(translatorFor(language).say)
  return { ...(await readPdf(printed.bytes)), printed, warnings }
}

const squeezed = (text: string): string => text.replace(/\s/g, '')

describe.each(LANGUAGES.flatMap((language) => PAPERS.map((paper) => ({ language, paper }))))(
  'in $language on $paper',
  ({ language, paper }) => {
    async function printCleanly(dossiers: Dossier[]) {
      const pdf = await print(dossiers, language, paper)
      expect(outsideMargins(pdf)).toEqual([])
      expect(overlaps(pdf)).toEqual([])
      expect(pdf.text).not.toMatch(/halo\.[a-z]|print\.[a-z]|undefined|NaN/)
      expect(pdf.printed.pages).toBe(pdf.pages.length)
      for (const { width, height } of pdf.pages) expect([width, height].map(Math.round)).toEqual(SIZES[paper])
      return pdf
    }

    test('an empty character has room for experience, notes and gear, and no other empty section', async () => {
      const { text, warnings } = await printCleanly([cast.empty()])
      expect(text).toMatch(/SANS NOM|UNNAMED/)
      expect(text).not.toMatch(/TALENTS|PROTECTION|HISTOIRE|STORY|BOUCLIER|SHIELD/)
      expect(text).toMatch(/(ÉQUIPEMENT|EQUIPMENT) .*(QTÉ|QTY) .*EXP[ÉE]RIENCE 0 XP .* NOTES/)
      expect(warnings).toEqual([])
    })

    test('a vehicle has seats, and nothing about fate', async () => {
      const { text } = await printCleanly([cast.dossierOf(template('warthog').sheet)])
      expect(text).toMatch(/3 (places|seats)/)
      expect(text).not.toMatch(/\b(destin|fate)\b/i)
      expect((await print([cast.marine()], language, paper)).text).toMatch(/POINTS DE DESTIN|FATE POINTS/)
    })

    test('a vehicle carries, and only a person lifts and pushes (H191)', async () => {
      const limits = async (dossier) =>
        (await print([dossier], language, paper)).text.match(
          /(porter|soulever|pousser|carry|lift|push) +\d/gi,
        )
      expect(await limits(cast.dossierOf(template('warthog').sheet))).toHaveLength(1)
      expect(await limits(cast.marine())).toHaveLength(3)
    })

    test('a typical character takes two pages, with every roll on the first', async () => {
      const squad = [cast.marine(), ...cast.party(language)]
      const { pages, warnings } = await printCleanly(squad)
      expect(pages).toHaveLength(2 * squad.length)
      expect(warnings).toEqual([])
      squad.forEach(({ character }, index) => {
        const [front, back] = pages.slice(2 * index)
        expect(front!.text).toContain(character.name.toUpperCase())
        expect(missingRolls(front!.text, squad[index]!, language)).toEqual([])
        expect(back!.text).toContain(character.story)
        expect(back!.text).toMatch(/PAGE 2 (SUR|OF) 2$/)
      })
    })

    test('a wounded character with a shield and a portrait', async () => {
      const { warnings } = await printCleanly([cast.woundedSangheili({ mime: 'image/png', base64: PIXEL })])
      expect(warnings).toEqual([])
    })

    test('an extreme character loses nothing', async () => {
      const { text, pages, warnings } = await printCleanly([cast.extreme()])
      expect(squeezed(text)).toContain(squeezed(cast.LONG_NAME.toUpperCase().replaceAll('Ό', 'Ο')))
      expect([...cast.ITEM_NAMES, ...cast.NOTE_NAMES].filter((name) => !text.includes(name))).toEqual([])
      expect(text.match(/Ελληνικά и русский/g)).toHaveLength(90)
      expect(text.match(/cœur/g)).toHaveLength(150 * 6 + 75)
      const lines = pages.flatMap(({ items }) => items.filter((it) => /^[A-Ja-j]{20,}/.test(it.text)))
      expect(lines.map((it) => it.text.split(' ')[0]).join('')).toBe(cast.LONG_WORD)
      for (const page of pages.filter((it) => /Objet-\d/.test(it.text))) {
        expect(page.text).toMatch(/MUNITIONS|AMMUNITION|QTÉ|QTY/)
      }
      expect(warnings).toEqual([expect.stringContaining('🙂')])
    })
  },
)

describe('in French on Letter, which leaves the least room, page 1 has every roll', () => {
  test('of each ready-made NPC', async () => {
    const npcs = ready.templates.map(({ id }) => npc(id))
    const fronts = (await print(npcs, 'fr', 'letter')).pages.filter(({ text }) => /PAGE 1 SUR \d$/.test(text))
    expect(npcs.flatMap((it, index) => missingRolls(fronts[index]!.text, it, 'fr'))).toEqual([])
  })

  test('of a fillable sheet', async () => {
    for (const dossier of [...cast.party('fr'), cast.woundedSangheili()]) {
      const options = { language: 'fr', paper: 'letter', fillable: true } as const
      const { bytes } = await printSheets([dossier], options, cast.readFont)
      expect(missingRolls((await readPdf(bytes)).pages[0]!.text, dossier, 'fr')).toEqual([])
    }
  })
})

describe('figures', () => {
  test('a marine’s read back as worked out by hand', async () => {
    const { text } = await print([cast.marine()])
    const expected = [
      'DEXTÉRITÉ 47 BONUS +4',
      // Armour 6 and Dexterity 4; soak is the armour and Endurance 4.
      '10 CA 4 CONTACT 6 SURPRIS 10 4 au contact ENCAISSEMENT',
      // (Agility 3 + 1) × 1, 2 and 4; command is Charisma 3 and a sergeant's 2.
      '+3 INITIATIVE 4 m LENTE 8 m MOYENNE 16 m RAPIDE +5 COMMANDEMENT',
      '40 / 40 ≤ 29 PV handicap léger ≤ 19 PV handicap léger ≤ 9 PV handicap lourd 0 PV',
      'Affaibli à 25◆ −2 aux tests◆ Épuisé à 50◆ −6 aux tests◆',
      'BRAS DROIT 6–9',
      // Dexterity 4, the rifle's 2, the laser sight's 1 and the talent's 1.
      'MA5B Balistique · 100 m Fusil · Pointeur laser',
      // The book's 5, 10 and 20 rounds. A burst adds 1 and 3 damage, suppression adds 3: house figures.
      'Salve +8 15◆ 5 balles Rafale +9 18 10 balles Suppression +11 15◆ 20 balles',
      'Dans l’arme 60 Chargeurs 4',
      // Force 4 and the knife's 1; Force 4 × 2.
      'Couteau de combat Tranchant +5 8',
      'Escalade F +6',
      'Natation F +2',
      'PORTER 40 kg',
    ]
    for (const figures of expected) expect(text).toContain(figures)
    expect(text).toContain('Explosifs')
    expect(text).not.toContain('Piratage')
  })

  test('a wounded character’s show its current state', async () => {
    const { text } = await print([cast.woundedSangheili()], 'en')
    const expected = [
      '18 / 30',
      '22 / 55',
      'AGILITY 38 BONUS +3 TEST +1',
      'Charge 57/80 Resistance 4/6',
      'Weakened',
      // The book's charge and resistance for each mode.
      'Salvo +3 16 charge 2, res. 1 Burst +4 19 charge 3, res. 2 Suppression +6 16 charge 4, res. 3',
      'Agility, Dexterity, Strength −1 if the action uses that arm',
      'Perception, Initiative +2',
    ]
    for (const figures of expected) expect(text).toContain(figures)
  })

  test('a skill that needs a useless arm is in brackets, with the reason', async () => {
    const sheet = produce(cast.marineSheet(), ({ state }) => {
      state.handicaps.push({ uid: 'arm', part: 'leftArm', severity: 'heavy', threshold: null })
    })
    const { text } = await print([cast.marine(sheet)], 'en')
    expect(text).toContain('Climbing S (+6)')
    expect(text).toMatch(/SITUATIONAL [^·]*Climbing[^·]* two /i)
  })

  test('an edited or adjusted figure is no longer marked as the book’s', async () => {
    const sheet = cast.marineSheet()
    const { uid } = sheet.build.items.find(({ entry }) => entry.id === 'ma5b')!
    const adjusted = addAdjustment(sheet, { uid: 'a', figure: `damage:${uid}`, name: 'Lot', amount: 2 })
    const { text } = await print([cast.marine(editField(sheet, uid, 'damage', 16)), cast.marine(adjusted)])
    expect(text).toContain('Salve +8 16* 5 balles Rafale +9 19*')
    expect(text).toContain('Salve +8 17* 5 balles Rafale +9 20*')
  })

  test.each([1, 2, 61, 999])(
    'a track of %i PV fits, and states its scale when it has one',
    async (points) => {
      const sheet = produce(cast.marineSheet(), ({ build }) => {
        build.species!.entry.hitPoints = points
      })
      const pdf = await print([cast.marine(sheet)])
      expect([...outsideMargins(pdf), ...overlaps(pdf)]).toEqual([])
      expect(pdf.text).toContain(`${points} / ${points}`)
      expect(pdf.text.includes('1 case =')).toBe(points === 999)
    },
  )
})

describe('the document', () => {
  test('leaves rows for looted weapons and gear', async () => {
    const { pages } = await print([cast.empty()], 'en')
    const items = pages.flatMap((page) => page.items)
    const top = (start: string): number =>
      items.find(({ text }) => squeezed(text).startsWith(start))!.baseline
    // A row is 15 points high.
    expect(top('ONYOURTURN') - top('Unarmed')).toBeGreaterThan(3 * 15)
    expect(top('EXPERIENCE') - top('ITEM')).toBeGreaterThan(5 * 15)
  })

  test('has selectable letters, whatever was printed before it', async () => {
    const readFont: typeof cast.readFont = (style) => cast.readFont(style)
    for (const notes of ['ά й', 'α и']) {
      const dossier = cast.dossierOf(blankSheet(), { notes })
      const { bytes } = await printSheets([dossier], { language: 'en', paper: 'a4' }, readFont)
      expect((await readPdf(bytes)).text).toContain(notes)
    }
  })

  test('is small, titled, and says its language', async () => {
    const { printed, title, language } = await print([cast.marine()], 'en')
    expect(printed.bytes.length).toBeLessThan(150_000)
    expect([title, language]).toEqual(['James Okafor – character sheet', 'en-GB'])
  })

  test('replaces what the font lacks, with one warning that names it', async () => {
    const details = { name: 'Ze\u0301lie 士', notes: 'Ｋ ★ 士 🙂\ufe0f' }
    const { text, warnings } = await print([cast.dossierOf(blankSheet(), details)], 'en')
    expect(text).toContain('ZÉLIE □')
    expect(text).toContain('K □ □ □')
    expect(warnings).toEqual(['The PDF’s font lacks these characters, which were replaced: 士 Ｋ ★ 🙂'])
  })

  test.each([
    { mime: 'image/jpeg', base64: PIXEL },
    { mime: 'image/png', base64: PIXEL.slice(0, 60) },
    { mime: 'image/png', base64: '' },
  ] as const)('is printed without a damaged portrait (%#)', async (portrait) => {
    const { text, warnings } = await print([cast.woundedSangheili(portrait)], 'en')
    expect(text).toContain('SORUMEE')
    expect(warnings).toEqual([expect.stringContaining('portrait of “Rtan ’Sorumee”')])
  })
})

test('the book and the page of each entry are printed, book by book', async () => {
  const [dossier] = cast.party('en')
  const cited = [
    ['species', 'book', 'Core book'],
    ['species', 'page', '12'],
    ['career', 'book', 'Core book'],
    ['career', 'page', '40-41'],
  ].reduce((sheet, [key, field, value]) => editField(sheet, key, field, value), dossier.character.sheet)
  const { text } = await print([{ ...dossier, character: { ...dossier.character, sheet: cited } }], 'en')
  expect(squeezed(text)).toMatch(/CorebookHumanp\.12·\D+p\.40-41/)
  expect((await print([dossier], 'en')).text).not.toMatch(/References/i)
})
