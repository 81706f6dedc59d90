import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { fillIn, returnedForm } from '@/formats/pdf/form'
import { translatorFor } from '@/locales/translator'
import { balance, recordAward } from '@/games/halo/rules/advancement/ledger'
import { FRESH_ITEM } from '@/games/halo/rules/sheet'
import { marineSheet, woundedSangheili } from '@tests/print/characters'
import { characterRecord, game } from '@tests/support/records'

const rules = game.defaultRuleset()
const { say } = translatorFor('en')
const DATE = '2552-08-30'

/** 40 PV, 3 fate points, an MA5B of 60 rounds with 4 magazines, and 2 grenades. */
const james = characterRecord('james', { sheet: marineSheet(), notes: 'Owes 20 cR' }).data
const uidOf = (id, { sheet } = james) => sheet.build.items.find(({ entry }) => entry.id === id).uid
const edited = (change, character = james) => produce(character, (it) => void change(it))

/** Prints `printed`, types these texts in it, and reads it back onto `here`. */
function returned(texts, here = james, printed = james) {
  const fields = [
    ...game.paper
      .fields(printed.sheet, rules)
      .map((it) => ({ ...it, label: say(it.label), value: `${it.value}` })),
    { name: 'notes', label: 'Notes', value: printed.notes },
    { name: 'addedNotes', label: 'New notes', value: '' },
  ]
  const values = new Map(fields.map(({ name, value }) => [name, [texts[name] ?? value].flat()]))
  const form = returnedForm({ characterId: 'james', stamp: 'abc', fields }, values)
  const { character, notices } = fillIn(game, rules, here, form, DATE)
  return { character, state: character.sheet.state, notices: notices.map(say) }
}

describe('figures', () => {
  it('are left as they are when nothing, or only the spelling, has changed', () => {
    expect(returned({})).toMatchObject({ character: james, notices: [] })
    expect(returned({ hitPoints: ' 040 ', notes: 'Owes 20 cR\r' }).character).toBe(james)
  })

  it('are what is left, and lost PV owe their handicaps', () => {
    const { state, notices } = returned({ hitPoints: '19', fatePoints: '1', fatigue: '12', bleeds: '2' })
    // 19 of 40 is under three quarters and under half.
    expect(state).toMatchObject({ hitPointsLost: 21, unplacedHandicaps: [1, 2], fatePointsSpent: 2 })
    expect([state.fatigue, state.bleeds, notices]).toEqual([12, 2, []])
  })

  it('include shields, charge, resistance and wear', () => {
    const elite = woundedSangheili().character
    const [rifle, harness] = ['plasma-rifle', 'sangheili-harness'].map((id) => uidOf(id, elite))
    const texts = { shieldPoints: '5', [`loaded-${rifle}`]: '30', [`resistance-${rifle}`]: '1' }
    expect(returned({ ...texts, [`wear-${harness}`]: '2' }, elite, elite).state).toMatchObject({
      shieldPointsLost: 25,
      items: { [rifle]: { spent: 50, heat: 5 }, [harness]: { wear: 2 } },
    })
  })

  it.each([
    ['3', { used: 3, opened: [20, 5] }, 4],
    ['1', { used: 4, opened: [5] }, 4],
    ['6', { used: 0, opened: [20, 5] }, 4],
    ['9', { used: 0, opened: [20, 5] }, 7],
  ])('go from 2 full and 2 opened magazines to %s', (typed, left, quantity) => {
    const uid = uidOf('ma5b-magazine')
    const before = edited(
      ({ sheet }) => (sheet.state.items[uid] = { ...FRESH_ITEM, used: 2, opened: [20, 5] }),
    )
    const { character, state } = returned({ [`units-${uid}`]: typed }, before, before)
    expect(state.items[uid]).toMatchObject(left)
    expect(character.sheet.build.items.find((it) => it.uid === uid).quantity).toBe(quantity)
  })

  it.each([
    ['twelve', 'Hit points: “twelve” is not taken. Enter a number from 0 to 40.'],
    ['31/40', 'Hit points: “31/40” is not taken. Enter a number from 0 to 40.'],
    ['12,5', 'Hit points: “12,5” is not taken. Enter a whole number from 0 to 40.'],
    ['41', 'Hit points: “41” is not taken. The value runs from 0 to 40.'],
    ['-5', 'Hit points: “-5” is not taken. The value runs from 0 to 40.'],
    ['+5', 'Hit points: “+5” is not taken. Enter the new total, with no sign.'],
    ['', 'Hit points: the field was emptied, so nothing is taken. For zero, type 0.'],
    [['7', '8'], 'Hit points: “7 / 8” is not taken. This field appears twice, with two values.'],
  ])('are not guessed from %j, which stops no other', (hitPoints, notice) => {
    const { state, notices } = returned({ hitPoints, fatigue: '3' })
    expect([state.hitPointsLost, state.fatigue, notices]).toEqual([0, 3, [notice]])
  })
})

describe('when the GM has changed the character since printing', () => {
  it('keeps what the player left alone, and names what both changed', () => {
    const here = edited((it) => {
      it.name = 'Sgt Okafor'
      Object.assign(it.sheet.state, { fatigue: 9, hitPointsLost: 5 })
    })
    const { character, state, notices } = returned({ hitPoints: '31' }, here)
    expect([character.name, state.fatigue, state.hitPointsLost]).toEqual(['Sgt Okafor', 9, 9])
    expect(notices).toEqual(['Hit points: printed as 40 and typed as 31, but now 35 here.'])
  })

  it('names a weapon that is gone', () => {
    const uid = uidOf('m6c')
    const here = edited(({ sheet: { build } }) => (build.items = build.items.filter((it) => it.uid !== uid)))
    const { character, notices } = returned({ [`loaded-${uid}`]: '2' }, here)
    expect(character).toBe(here)
    expect(notices).toEqual([
      expect.stringMatching(/^M6C.*Loaded: “2” is not taken. The character no longer/),
    ])
  })

  it('adds the XP gained to the GM’s award, once however often the sheet is read', () => {
    const here = { ...james, sheet: recordAward(james.sheet, { date: DATE, title: '', amount: 30 }, 'gm') }
    const first = returned({ experience: '100' }, here).character
    expect(balance(first.sheet)).toBe(130)
    expect(returned({ experience: '100' }, first)).toMatchObject({ character: first, notices: [] })
    expect(balance(returned({ experience: '150' }, first).character.sheet)).toBe(180)
    // Both wrote down the same award.
    expect(returned({ experience: '30' }, here).character).toBe(here)
  })

  it('keeps both sides’ additions to the notes, once', () => {
    const here = { ...james, notes: 'Owes 20 cR\nPromoted' }
    const first = returned({ notes: 'Owes 20 cR\rMet Жуков' }, here)
    expect([first.character.notes, first.notices]).toEqual(['Owes 20 cR\nPromoted\nMet Жуков', []])
    const second = returned({ notes: 'Owes 20 cR\rMet Жуков\rLost him' }, first.character)
    expect(second.character.notes).toBe('Owes 20 cR\nPromoted\nMet Жуков\nLost him')
  })

  it('keeps the signs of plain notes as signs', () => {
    const [here, printed] = ['Owes \\*20\\* cR', 'Owes *20* cR'].map((notes) => ({ ...james, notes }))
    expect(returned({}, here, printed).character).toBe(here)
    const { character, notices } = returned({ notes: 'Owes *30* cR' }, here, printed)
    expect([character.notes, notices]).toEqual(['Owes \\*30\\* cR', []])
  })

  it('keeps a link whose line comes back with other spaces around it', () => {
    const here = { ...james, notes: '  Owes [[character:kate=her]] 20 cR\nAsk [[page:dock|Dock]]' }
    const printed = { ...james, notes: '  Owes her 20 cR\nAsk Dock' }
    const { character } = returned({ notes: '  Owes her 20 cR\r Ask Dock \rPaid' }, here, printed)
    expect(character.notes).toBe(`${here.notes}\nPaid`)
  })

  it('warns before rewritten notes replace the GM’s', () => {
    expect(returned({ notes: 'Paid' })).toMatchObject({ character: { notes: 'Paid' }, notices: [] })
    const { character, notices } = returned({ notes: 'Paid' }, { ...james, notes: 'Owes 50 cR' })
    expect([character.notes, notices]).toEqual(['Paid', [expect.stringContaining('also changed here')]])
  })
})

it('refuses notes that a character could not hold', () => {
  const { character, notices } = returned({ addedNotes: 'x'.repeat(200_000) })
  expect([character, notices]).toEqual([james, [expect.stringContaining('over 200,000 characters')]])
})
