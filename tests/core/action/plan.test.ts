import { describe, expect, it } from 'vitest'
import { carryOut, impossible, isAllowed, planned } from '@/core/action/plan'
import { die, run } from '@/core/dice/step'
import { msg } from '@/core/i18n/message'

const state = { gold: 10 }
const gamble = (parts = {}) =>
  planned(state, 'Gamble', {
    *play() {
      const face = yield* die(6, 'Stake')
      return { gold: state.gold + face, reports: [{ title: 'Gamble', roll: null, events: [] }] }
    },
    ...parts,
  })
const noDie = () => expect.unreachable('No die is rolled for a refused plan')
const refusal = (plan, now, overruled?) => {
  try {
    run(carryOut(plan, now, overruled), noDie)
  } catch (error) {
    return error.reason
  }
}

it('plays a plan on the state that it was made for, or an equal one', () => {
  expect(run(carryOut(gamble(), { gold: 10 }), () => 4).gold).toBe(14)
})

describe('a plan is refused', () => {
  it('on any other state, even when overruled', () => {
    expect(refusal(gamble(), { gold: 14 }, true)).toEqual(msg('action.stale'))
  })

  it('when it is impossible, even when overruled', () => {
    const plan = impossible(state, msg('fight.fighterGone'))
    expect([refusal(plan, state, true), isAllowed(plan)]).toEqual([msg('fight.fighterGone'), false])
  })

  it('when it breaks a rule', () => {
    expect(refusal(gamble({ unmet: ['Sunday'] }), state)).toEqual(msg('action.unmet', { unmet: ['Sunday'] }))
  })
})

it.each([
  ['in its first entry', {}],
  ['in an entry of its own, if it has none', { play: () => ({ reports: [] }) }],
])('logs what was overruled %s', (_, parts) => {
  const { reports } = run(carryOut(gamble({ unmet: ['Sunday'], ...parts }), state, true), () => 1)
  const note = { message: msg('action.overruled', { rule: 'Sunday' }), source: 'user' }
  expect(reports).toEqual([{ title: 'Gamble', roll: null, events: [note] }])
})
