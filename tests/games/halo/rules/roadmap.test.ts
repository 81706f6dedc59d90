import { describe, expect, test } from 'vitest'
import { loadGameMessages, translatorFor } from '@/locales/translator'
import { differences } from '@/core/data/differences'
import { balance, recordAward } from '@/games/halo/rules/advancement/ledger'
import { buy, offerOf } from '@/games/halo/rules/advancement/offers'
import { refund } from '@/games/halo/rules/advancement/refunds'
import { setScore } from '@/games/halo/rules/build'
import { changeWording } from '@/games/halo/rules/change-wording'
import { defaultRules } from '@/games/halo/rules/outline'
import { duelWith } from '@/games/halo/rules/roadmap/duel'
import {
  addGoal,
  canPrepare,
  moveGoal,
  prepareGoal,
  removeGoal,
  withGoals,
} from '@/games/halo/rules/roadmap/edits'
import { sideEffects } from '@/games/halo/rules/roadmap/figures'
import { roadmapOf } from '@/games/halo/rules/roadmap/roadmap'
import { obstaclesTo } from '@/games/halo/rules/roadmap/words'
import { sheetSchema } from '@/games/halo/rules/sheet'
import {
  armor,
  catalogue,
  custom,
  sequentialIds,
  sheetOf,
  starter,
  subjectOf,
  weapon,
} from '@tests/support/halo'

await loadGameMessages('halo')

const DAY = '2552-08-30'
const rules = defaultRules()
const newId = sequentialIds('goal')
const { say } = translatorFor('en')

const given = (sheet, amount) => recordAward(sheet, { date: DAY, title: '', amount }, newId())
const mapOf = (sheet, library = catalogue) => roadmapOf({ sheet, rules }, library)
const steps = (sheet, library) => mapOf(sheet, library).stages.map(({ label }) => say(label))
const obstacles = (sheet, library) => mapOf(sheet, library).stages.flatMap(obstaclesTo).map(say)
const bought = (sheet, kind, id) => buy(sheet, offerOf({ sheet, rules }, catalogue, { kind, id }), DAY, newId)

/** Each wish is `kind:id`. */
function planned(start, wishes, library = catalogue) {
  return wishes.reduce((sheet, wish) => {
    const [kind, id] = wish.split(':')
    const next = addGoal({ sheet, rules }, library, offerOf({ sheet, rules }, library, { kind, id }), newId)
    return sheetSchema.parse(next)
  }, start)
}

const needs = (id) => ({ kind: 'talent', id })
const any = (...of) => ({ kind: 'any', of })
const feat = (id, cost, ...prerequisites) => custom('talent', { id, cost, prerequisites })
const libraryWith = (...entries) =>
  new Map([...catalogue, ...entries.map((entry) => [entry.id, { packId: 'own', entry }])])
const wayTo = (library, sheet = sheetOf()) => steps(planned(sheet, ['talent:top'], library), library)

describe('costs and missions', () => {
  const sheet = planned(given(sheetOf({ dexterity: 42 }), 80), [
    'score:dexterity',
    'score:dexterity',
    'skill:medicine',
    'talent:tough',
  ])

  test('each step is priced after those before it, and nothing is spent', () => {
    const rows = mapOf(sheet).stages.map((it) => [say(it.label), it.offer.cost.value, it.total, it.missions])
    // 20 × 4 tens, 20 × 5 tens, 40 + 20 for an advanced skill; 80 XP in hand and 100 a mission.
    expect(rows).toEqual([
      ['Dexterity 42 → 47', 80, 80, 0],
      ['Dexterity 47 → 52', 100, 180, 1],
      ['Medicine 0 → 1', 60, 240, 2],
      ['Tough', 200, 440, 4],
    ])
    expect([balance(sheet), sheet.build.scores.dexterity]).toEqual([80, 42])
  })

  test.each([
    [250, [0, 1, 1, 2]],
    [0, [0, Infinity, Infinity, Infinity]],
  ])('at %i XP a mission', (award, missions) => {
    const { rules: own } = subjectOf({}, { tables: { 'award.mission': award } })
    expect(roadmapOf({ sheet, rules: own }, catalogue).stages.map((it) => it.missions)).toEqual(missions)
  })

  test('a debt is paid first', () => {
    expect(mapOf(given(sheet, -130)).stages.map((it) => it.missions)).toEqual([2, 3, 3, 5])
  })

  test('only the first step of a score can be bought today', () => {
    expect(mapOf(sheet).stages.map((it) => it.isNext)).toEqual([true, false, true, true])
  })

  test('a plan stops at a hundred steps', () => {
    const feats = Array.from({ length: 100 }, (_, index) => feat(`f${index}`, 1))
    const library = libraryWith(...feats, feat('top', 1, ...feats.map(({ id }) => needs(id))))
    expect(() => wayTo(library)).toThrow('halo.roadmap.full')
  })
})

describe('the cheapest way', () => {
  test('scores go up by steps, and what is already planned is not added twice', () => {
    const sheet = planned(sheetOf({ dexterity: 38 }), ['score:dexterity', 'talent:sharpshooter'])
    expect(steps(sheet)).toEqual(['Dexterity 38 → 43', 'Dexterity 43 → 48', 'Steady aim', 'Sharpshooter'])
  })

  test('an alternative is priced with its own prerequisites', () => {
    const library = libraryWith(
      feat('base', 200),
      feat('a', 10, needs('base')),
      feat('b', 100),
      feat('top', 1, any(needs('a'), needs('b'))),
    )
    expect(wayTo(library)).toEqual(['b', 'top'])
  })

  test('one purchase that serves two choices beats the cheapest of each', () => {
    const top = feat('top', 1, any(needs('a'), needs('both')), any(needs('b'), needs('both')))
    expect(wayTo(libraryWith(feat('a', 100), feat('b', 100), feat('both', 150), top))).toEqual([
      'both',
      'top',
    ])
    expect(wayTo(libraryWith(feat('a', 100), feat('b', 100), feat('both', 201), top))).toEqual([
      'a',
      'b',
      'top',
    ])
  })

  test('a career opens a shorter way', () => {
    const way = (career) =>
      steps(planned(sheetOf({ intelligence: 45 }, { career: starter(career) }), ['talent:surgeon']))
    expect(way('corpsman')).toEqual(['Medicine 0 → 1', 'Surgeon'])
    expect(way('marine')).toEqual(['Medicine 0 → 1', 'Medicine 1 → 2', 'Surgeon'])
  })

  test('a rank brings those below it', () => {
    const soldier = sheetOf({}, { faction: starter('unsc'), rank: starter('unsc-private') })
    const sheet = planned(soldier, ['rank:unsc-sergeant'])
    expect(steps(sheet)).toEqual(['Lance corporal', 'Corporal', 'Sergeant'])
    expect(mapOf(sheet).stages.at(-1).total).toBe(100 + 150 + 200)
    expect(wayTo(libraryWith(feat('top', 1, { kind: 'rank', id: 'unsc-corporal' })), soldier)).toEqual([
      'Lance corporal',
      'Corporal',
      'top',
    ])
  })

  test('a circle is avoided if it can be, and shown if not', () => {
    const circle = feat('a', 1, needs('top'))
    expect(wayTo(libraryWith(circle, feat('b', 500), feat('top', 1, any(needs('a'), needs('b')))))).toEqual([
      'b',
      'top',
    ])
    const closed = libraryWith(circle, feat('top', 1, needs('a')))
    expect(obstacles(planned(sheetOf(), ['talent:top'], closed), closed)).toEqual(['a requires top'])
  })

  test('what XP cannot buy is left unmet, and the rest is planned', () => {
    const library = libraryWith(
      feat('top', 1, { kind: 'species', id: 'sangheili' }, needs('lost'), needs('tough')),
    )
    const sheet = planned(sheetOf(), ['talent:top'], library)
    expect(steps(sheet, library)).toEqual(['Tough', 'top'])
    expect(obstacles(sheet, library)).toEqual(['top requires Sangheili, lost'])
    expect(canPrepare({ sheet, rules }, library, mapOf(sheet, library).stages[1])).toBe(false)
  })

  test('thirty choices, too many to try together, still each take the cheaper', () => {
    const numbers = Array.from({ length: 30 }, (_, index) => index)
    const feats = numbers.flatMap((n) => [feat(`dear${n}`, 11), feat(`cheap${n}`, 10)])
    const top = feat('top', 1, ...numbers.map((n) => any(needs(`dear${n}`), needs(`cheap${n}`))))
    expect(wayTo(libraryWith(...feats, top))).toEqual([...numbers.map((n) => `cheap${n}`), 'top'])
  })
})

describe('editing', () => {
  const sheet = planned(sheetOf({ dexterity: 35 }), ['talent:sharpshooter'])

  test('two steps of one score stay in order, whichever is moved or removed', () => {
    expect(steps(moveGoal(sheet, mapOf(sheet), 0, 2))).toEqual([
      'Dexterity 35 → 40',
      'Steady aim',
      'Dexterity 40 → 45',
      'Sharpshooter',
    ])
    const thinned = removeGoal(sheet, mapOf(sheet), 0)
    expect(steps(thinned)).toEqual(['Dexterity 35 → 40', 'Steady aim', 'Sharpshooter'])
    expect(obstacles(thinned)).toEqual(['Sharpshooter requires Dexterity 45'])
  })

  test('a step moved ahead of its prerequisites says so, and can bring them up', () => {
    const rushed = moveGoal(sheet, mapOf(sheet), 3, 1)
    expect(obstacles(rushed)).toEqual(['Sharpshooter requires Dexterity 45, Steady aim'])
    expect(canPrepare({ sheet: rushed, rules }, catalogue, mapOf(rushed).stages[1])).toBe(true)
    const mended = prepareGoal({ sheet: rushed, rules }, catalogue, 1, newId)
    expect(steps(mended)).toEqual(steps(sheet))
    expect(mended.build.goals).toHaveLength(4)
  })
})

describe('following changes', () => {
  const sheet = planned(sheetOf({ dexterity: 40 }), ['score:dexterity', 'talent:tough'])

  test('a score typed higher drops its step, and one typed lower adds steps', () => {
    expect(steps(setScore(sheet, 'dexterity', 45))).toEqual(['Tough'])
    const lowered = setScore(sheet, 'dexterity', 32)
    expect(steps(lowered)).toEqual(['Dexterity 32 → 37', 'Dexterity 37 → 42', 'Dexterity 42 → 47', 'Tough'])
    const moved = sheetSchema.parse(moveGoal(lowered, mapOf(lowered), 3, 0))
    expect(steps(moved)).toEqual(['Tough', 'Dexterity 32 → 37', 'Dexterity 37 → 42', 'Dexterity 42 → 47'])
  })

  test('a purchase leaves the plan, and its refund does not bring it back', () => {
    const after = bought(sheet, 'score', 'dexterity')
    expect(steps(refund(after, after.build.ledger[0].uid, DAY, newId))).toEqual(['Tough'])
  })

  test('a new price counts, and an entry that is gone keeps its name and costs nothing', () => {
    expect(mapOf(sheet, libraryWith({ ...starter('tough'), cost: 15 })).stages[1].total).toBe(95)
    const without = new Map([...catalogue].filter(([id]) => id !== 'tough'))
    const [, gone] = mapOf(sheet, without).stages
    expect([say(gone.label), gone.offer, gone.total]).toEqual(['Tough', undefined, 80])
  })

  test('a comparison names a step, and takes its removal with its purchase', () => {
    const empty = withGoals(sheet, [])
    const wording = changeWording(empty, sheet)
    expect(differences(empty, sheet).map(({ path, after }) => say(wording.name(path, after)))).toEqual([
      'Dexterity 45',
      'Tough',
    ])
    const after = bought(sheet, 'talent', 'tough')
    expect(differences(sheet, after).map(changeWording(sheet, after).unit)).toEqual(
      Array(3).fill('talent:tough'),
    )
  })
})

describe('what a step buys', () => {
  const rifle = weapon('rifle', { damage: 12, damageTypes: ['ballistic'] })
  const plate = armor('medium', 11)
  const shooter = sheetOf({ dexterity: 45 }, { items: [rifle, plate] })
  const enemy = sheetOf({}, { items: [rifle, plate] })

  function told(wish, foe = enemy) {
    const [{ before, after }] = mapOf(planned(shooter, [wish])).stages
    const shifts = duelWith(foe, rules, catalogue).highlights(before, after)
    return shifts.map((it) => [
      it.side,
      say(it.means),
      it.measure,
      it.before[it.measure],
      it.after[it.measure],
    ])
  }

  test('a ten of Dexterity is one face of the die, both ways', () => {
    // +4, then +5, to reach AC 14; its +3 to reach AC 15, then 16.
    expect(told('score:dexterity')).toEqual([
      ['dealt', 'rifle', 'hit', 0.55, 0.6],
      ['taken', 'rifle', 'hit', 0.45, 0.4],
    ])
    expect(told('score:charisma')).toEqual([])
  })

  test('a situational bonus is counted, and said to be', () => {
    expect(told('talent:steady-aim')).toEqual([
      ['dealt', 'rifle, with situational bonuses', 'hit', 0.55, 0.6],
    ])
  })

  test('an ability is tried in the circumstance that it waits for', () => {
    // Unaware, the enemy keeps only its armour's 11: +4 hits from a 7, and the better of two dice misses 0.3².
    expect(told('talent:ambusher')).toEqual([
      ['dealt', 'rifle, target unaware', 'hit', expect.closeTo(0.7), expect.closeTo(0.91)],
    ])
  })

  test('a shield that cannot be missed hides nothing', () => {
    const shielded = sheetOf({}, { items: [plate, custom('energyShield', { shieldPoints: 50 })] })
    expect(told('talent:rifle-drill', shielded)).toEqual([['dealt', 'rifle, shield down', 'hit', 0.55, 0.6]])
  })

  test('other figures are told before and after', () => {
    const [{ before, after }] = mapOf(planned(shooter, ['score:dexterity'])).stages
    expect(sideEffects(before, after, rules).map(say)).toEqual(['AC 15 → 16', 'Touch 4 → 5'])
  })
})
