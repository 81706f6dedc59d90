import { describe, expect, it } from 'vitest'
import { currentMission, noOrganisation } from '@/core/campaign/cast'
import {
  addMission,
  addSquad,
  changeMission,
  changeSquad,
  disbandSquad,
  isInPlay,
  leads,
  membersOf,
  removeMission,
  setBudget,
  startMission,
} from '@/core/campaign/organisation'
import { game } from '@tests/support/records'

const person = (id, changes = {}) => ({ id, role: 'npc', squadId: null, archived: false, ...changes })
const people = [
  person('ana', { squadId: 'red', role: 'player' }),
  person('bo', { squadId: 'red' }),
  person('cy'),
]
const idsIn = (group) => membersOf(group, people).map(({ id }) => id)
const withMissions = (...ids) =>
  ids.reduce((so, id) => addMission(so, id, id, game.missionLevels), noOrganisation())

describe('a squad', () => {
  const both = addSquad(addSquad(noOrganisation(), 'red', 'Red'), 'blue', 'Blue')
  const ledBy = (leaderId) => changeSquad(both, 'red', { leaderId }).squads[0]

  it('lists its leader first', () => {
    expect(idsIn({ kind: 'squad', squad: ledBy('bo') })).toEqual(['bo', 'ana'])
  })

  it('has no leader once that one has left', () => {
    expect(people.filter((it) => leads(it, ledBy('cy')))).toEqual([])
    expect(idsIn({ kind: 'squad', squad: ledBy('cy') })).toEqual(['ana', 'bo'])
  })

  it('is disbanded alone', () => {
    expect(disbandSquad(both, 'red').squads).toEqual([{ id: 'blue', name: 'Blue', leaderId: null }])
  })
})

describe('a mission', () => {
  it('starts at the usual level, then at that of the one before', () => {
    const first = withMissions('one')
    expect(first.missions[0].level).toBe('normal')
    const second = addMission(changeMission(first, 'one', { level: 'heroic' }), 'two', '', game.missionLevels)
    expect(second.missions[1].level).toBe('heroic')
  })

  it('becomes current only if none is', () => {
    expect(withMissions('one', 'two').missionId).toBe('one')
  })

  it('stops being current when done or removed, and leaves another current one alone', () => {
    const two = withMissions('one', 'two')
    const finished = (id) => changeMission(two, id, { done: true })
    const after = [finished('one'), removeMission(two, 'one'), finished('two'), removeMission(two, 'two')]
    expect(after.map(({ missionId }) => missionId)).toEqual([null, null, 'one', 'one'])
  })

  it('is reopened by playing it again', () => {
    const finished = changeMission(withMissions('one'), 'one', { done: true })
    expect(currentMission(startMission(finished, 'one'))).toMatchObject({ id: 'one', done: false })
  })

  it('passes over a member of its cast who was deleted', () => {
    expect(idsIn({ kind: 'cast', mission: { cast: ['gone', 'cy', 'ana'] } })).toEqual(['ana', 'cy'])
  })
})

it('keeps templates and the archive out of play', () => {
  const all = [person('a'), person('b', { role: 'template' }), person('c', { archived: true })]
  expect(all.map(isInPlay)).toEqual([true, false, false])
  expect(idsIn({ kind: 'players' })).toEqual(['ana'])
})

it('gives one squad a budget, and takes it away at 0', () => {
  const limited = setBudget(addSquad(addSquad(noOrganisation(), 'red', 'Red'), 'blue', 'Blue'), 'red', 250)
  expect(limited.squads.map(({ budget }) => budget)).toEqual([250, undefined])
  expect(setBudget(limited, 'red', 0).squads[0]).toStrictEqual({ id: 'red', name: 'Red', leaderId: null })
})
