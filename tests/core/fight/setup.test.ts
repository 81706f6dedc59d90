import { describe, expect, it } from 'vitest'
import { diceFor, logged, MAX_FIGHTERS } from '@/core/fight/fight'
import { withLiveSheets } from '@/core/fight/characters'
import {
  addFighters,
  changeSideOf,
  namesTaken,
  removeFighter,
  removeSide,
  replayOf,
  setHidden,
} from '@/core/fight/setup'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { fighterIn, fightOf } from '@tests/support/fight'
import { sequentialIds, sheetOf } from '@tests/support/halo'
import { characterRecord, refusalOf } from '@tests/support/records'

const sheet = sheetOf()
const hurt = { ...sheet, state: { ...sheet.state, hitPointsLost: 9 } }
const prepared = fightOf({
  marines: { james: { sheet, characterId: 'james' } },
  covenant: { zuka: { sheet, characterId: 'zuka' } },
})
const running = { ...prepared, phase: 'running', round: 3, steps: 9, opening: prepared.fighters }
const add = (fight, side, recruits, ids = 'new') =>
  addFighters(fight, side, recruits, fightRules, sequentialIds(ids))
const unggoys = (...numbers) => numbers.map((n) => ({ name: `Unggoy ${n}`, sheet, templateId: 'unggoy' }))

describe('adding fighters', () => {
  it('groups the copies of a template side by side, later ones included', () => {
    const fight = add(
      add(add(prepared, 'covenant', unggoys(1, 2)), 'covenant', unggoys(3), 'late'),
      'marines',
      unggoys(4),
      'ally',
    )
    const [first, second, third, turncoat] = fight.fighters.slice(2).map(({ groupId }) => groupId)
    expect([second, third]).toEqual([first, first])
    expect([null, first]).not.toContain(turncoat)
    expect(changeSideOf(fight, 'late-1', 'marines').fighters[4]).toMatchObject({
      sideId: 'marines',
      groupId: null,
    })
  })

  it('never takes a character twice', () => {
    expect(add(prepared, 'covenant', [{ name: 'James', sheet, characterId: 'james' }]).fighters).toHaveLength(
      2,
    )
  })

  it('remembers reinforcements as they arrived, and their names once they have left', () => {
    const left = removeFighter(add(running, 'covenant', unggoys(1)), 'new-1')
    expect(left.opening.map(({ name }) => name)).toEqual(['james', 'zuka', 'Unggoy 1'])
    expect(namesTaken(left)).toContain('Unggoy 1')
  })

  it('refuses more than a fight can hold', async () => {
    const crowd = Array.from({ length: MAX_FIGHTERS - 1 }, () => ({ name: '', sheet }))
    expect(await refusalOf(() => add(prepared, 'covenant', crowd))).toBe('A fight holds at most 300 figures.')
  })
})

it('gives hidden copies the last numbers, until the fight starts', () => {
  const fight = add(prepared, 'covenant', unggoys(1, 2, 3))
  const inSight = (it) =>
    setHidden(it, ['new-1'], true)
      .fighters.slice(3)
      .map(({ name }) => name)
  expect(inSight(fight)).toEqual(['Unggoy 1', 'Unggoy 2'])
  expect(inSight({ ...fight, phase: 'running' })).toEqual(['Unggoy 2', 'Unggoy 3'])
})

it('removes a side with all who are on it', () => {
  expect(removeSide(running, 'covenant')).toMatchObject({
    sides: [{ id: 'marines' }],
    fighters: [{ id: 'james' }],
    opening: [{ id: 'james' }],
  })
})

describe('a replay', () => {
  it('starts afresh, with the players’ characters and a copy of any other as it was', () => {
    const fought = { ...running, fighters: running.fighters.map((it) => ({ ...it, sheet: hurt })) }
    const again = replayOf(
      logged({ fight: fought, reports: [{ title: 'Shot', roll: null, events: [], fighterIds: [] }] }),
      7,
      fightRules,
    )
    expect(again).toMatchObject({ phase: 'prepared', seed: 7, round: 0, steps: 0, log: [], opening: [] })
    expect(again.fighters).toMatchObject([{ characterId: 'james' }, { characterId: null, sheet }])
  })

  it('has a character once, even one who left and came back', () => {
    const back = add(removeFighter(running, 'james'), 'marines', [
      { name: 'james', sheet, characterId: 'james', hero: true },
    ])
    expect(replayOf(back, 1, fightRules).fighters.map(({ name }) => name)).toEqual(['james', 'zuka'])
  })
})

it('reads a character’s own sheet until the fight is closed', () => {
  const find = (id) => (id === 'james' ? characterRecord('james', { sheet: hurt }).data : undefined)
  expect(withLiveSheets(running, find).fighters).toMatchObject([
    { name: 'James Okafor', sheet: hurt },
    { sheet },
  ])
  expect(fighterIn(withLiveSheets({ ...running, phase: 'closed' }, find), 'james').sheet).toBe(sheet)
})

it('draws the same dice for the same step, and others for the next', () => {
  const faces = (fight) => Array.from({ length: 8 }, diceFor(fight).bind(null, 20))
  expect(faces(running)).toEqual(faces({ seed: running.seed, steps: 9 }))
  expect(faces(logged({ fight: running, reports: [] }))).not.toEqual(faces(running))
})

it('keeps a long log whole', () => {
  const reports = Array.from({ length: 1001 }, (_, n) => ({
    title: `${n}`,
    roll: null,
    events: [],
    fighterIds: [],
  }))
  const { log } = logged({ fight: running, reports })
  expect([log[0], log[1000]]).toMatchObject([{ title: '1000', step: 9, round: 3 }, { title: '0' }])
})
