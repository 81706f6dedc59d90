import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { translatorFor } from '@/locales/translator'
import { logged, withFighter } from '@/core/fight/fight'
import { publicFight } from '@/core/secrets/fight-projection'
import { removeFighter } from '@/core/fight/setup'
import { msg } from '@/core/i18n/message'
import { fightFor } from '@/core/secrets/players-view'
import { run, seededDice } from '@/core/dice/step'
import { attackInFight } from '@/games/halo/rules/fight/attack/in-fight'
import { standInSheet } from '@/games/halo/rules/fight/stand-in'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { nextTurn, startFight } from '@/games/halo/rules/fight/turns'
import { setHitPoints } from '@/games/halo/rules/health'
import { arenaOf, fighterIn, fightOf } from '@tests/support/fight'
import { arbitrarySheet, sequentialIds, sheetOf } from '@tests/support/halo'
import { campaignRecord, game } from '@tests/support/records'

const arena = arenaOf()
const { rules } = arena
const { say } = translatorFor('en')
const shown = (fight) => publicFight(game, fightFor(false, fight, campaignRecord().data), rules)
const standIn = (armorClass, hitPoints) =>
  standInSheet({ armorClass, hitPoints }, { species: 'SECRET kind', armor: 'SECRET plate' }, sequentialIds())

const prepared = fightOf(
  {
    marines: { james: standIn(3, 40) },
    covenant: { zuka: standIn(4, 873), lurker: { sheet: sheetOf(), hidden: true }, yayap: sheetOf() },
  },
  { name: 'SECRET ambush' },
)
const onTurnOf = (id) => ({
  ...prepared,
  phase: 'running',
  round: 2,
  flow: {
    ...fightRules.newFlow(),
    order: ['zuka', 'lurker', 'james', 'yayap'],
    current: [id],
    played: ['zuka', id],
  },
})
const roll = {
  sides: 20,
  face: 12,
  terms: [{ label: 'SECRET bonus', amount: 7, source: 'user' }],
  total: 19,
  target: 17,
  success: true,
  typed: false,
}
const events = [{ message: 'SECRET arithmetic', source: 'house' }]
const rollsAfter = (report, fight = onTurnOf('james')) =>
  shown(logged({ fight, reports: [{ title: 'Shot', roll, events, ...report }] })).rolls

it('shows nothing of a fight that is being prepared', () => {
  expect(shown(prepared)).toBeNull()
})

it('gives the order, the turn, figures for a hero and words for an enemy', () => {
  const wounded = setHitPoints({ sheet: fighterIn(prepared, 'zuka').sheet, rules }, 400)
  const { round, figures } = shown(withFighter(onTurnOf('james'), 'zuka', { sheet: wounded }))
  expect(round).toBe(2)
  expect(figures).toMatchObject([
    { name: 'zuka', friendly: false, current: false, out: false, pools: [] },
    { name: 'james', friendly: true, current: true, pools: [{ current: 40, max: 40 }] },
    { name: 'yayap' },
  ])
  expect(say(figures[0].condition)).toBe('Badly wounded')
})

describe('a hidden figure', () => {
  it('plays its turn unnoticed', () => {
    expect(shown(onTurnOf('lurker'))).toEqual(shown(onTurnOf('james')))
  })

  it('leaves the screen exactly as if it were not there, whatever it is', () => {
    const without = shown(removeFighter(onTurnOf('james'), 'lurker'))
    fc.assert(
      fc.property(arbitrarySheet, fc.boolean(), (sheet, hero) => {
        expect(shown(withFighter(onTurnOf('james'), 'lurker', { sheet, hero }))).toEqual(without)
      }),
      { numRuns: 20 },
    )
  })

  it.each([
    ['rolls', { fighterIds: ['lurker', 'james'] }],
    ['is shot at', { fighterIds: ['james', 'lurker'] }],
    [
      'is only named',
      {
        fighterIds: ['james'],
        title: msg('history.added', { name: [msg('history.added', { name: 'lurker' })] }),
      },
    ],
  ])('keeps a roll off the screen when it %s', (_, report) => {
    expect(rollsAfter(report)).toEqual([])
  })

  it('stays secret once it is taken off the table', () => {
    expect(
      rollsAfter({ fighterIds: ['james', 'lurker'] }, removeFighter(onTurnOf('james'), 'lurker')),
    ).toEqual([])
  })
})

describe('a roll', () => {
  it('shows a hero’s total, but not the number to reach', () => {
    expect(rollsAfter({ fighterIds: ['james', 'zuka'] })).toEqual([
      { key: '1', name: 'james', title: 'Shot', sides: 20, face: 12, total: 19, success: true },
    ])
  })

  it('shows only the die and the outcome of an enemy', () => {
    const title = msg('roster.count', { count: 873 })
    expect(rollsAfter({ fighterIds: ['zuka'], title })).toMatchObject([
      { title: null, face: 12, total: null, success: true },
    ])
  })

  it('stays with the GM when it is secret', () => {
    expect(rollsAfter({ fighterIds: ['james'], secret: true })).toEqual([])
  })
})

it('lets no secret through at any step of a real fight', () => {
  const dice = seededDice(3)
  let fight = logged(run(startFight(prepared, arena), dice))
  for (let turn = 0; turn < 12; turn++) {
    const [attackerId] = fight.flow.current
    const targetId = attackerId !== 'james' ? 'james' : turn < 4 ? 'lurker' : 'zuka'
    fight = logged(
      run(attackInFight(fight, { attackerId, targetId, weaponUid: null, mode: null }, arena), dice),
    )
    expect(JSON.stringify(shown(fight))).not.toMatch(/SECRET|lurker|8\d\d/)
    fight = logged(run(nextTurn(fight, arena), dice))
  }
  // The GM's own log does hold all three.
  for (const secret of [/SECRET/, /lurker/, /8\d\d/]) expect(JSON.stringify(fight.log)).toMatch(secret)
  expect(shown(fight).rolls).toHaveLength(6)
})
