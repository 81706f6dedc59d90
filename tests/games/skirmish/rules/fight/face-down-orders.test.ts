import { describe, expect, it } from 'vitest'
import { prepareGame } from '@/formats/matricule/record-check'
import { newCampaign } from '@/core/records/records'
import { fightFor } from '@/core/secrets/players-view'
import { soldier, table } from '@tests/support/skirmish-fight'

const campaign = newCampaign(await prepareGame('skirmish'), 'Field')

function ordersSent(forGm, phase) {
  const fight = table(phase, soldier('a1'), soldier('b1', { status: { order: 'move' } }))
  return fightFor(forGm, fight, campaign).fighters.map(({ status }) => status.order)
}

describe('orders', () => {
  it('stay out of the players’ copy while they lie face down', () => {
    expect(ordersSent(false, 'orders')).toEqual([null, null])
  })

  it('are in it once they are in play', () => {
    expect(ordersSent(false, 'firstFire')).toEqual(['fire', 'move'])
  })

  it('are always in the GM’s copy', () => {
    expect(ordersSent(true, 'orders')).toEqual(['fire', 'move'])
  })
})
