import { describe, expect, it } from 'vitest'
import { idsOfMissionsToCome } from '@/core/campaign/mission-contents'
import { setHidden } from '@/core/fight/setup'
import { useAudience } from '@/ui/features/export/audience'
import { campaignRecord } from '@tests/support/records'
import { ambush, odile, pageRecord, story } from '@tests/support/story'

const [harbour] = story[0].data.missions
const handout = (id) => {
  const page = pageRecord(id, id, 'Words')
  return { ...page, data: { ...page.data, handout: true } }
}

/** Cold Harbour, with its fight and its orders, comes after the landing. */
function leaving({ done = false, forGm = false, fight = ambush } = {}) {
  const landing = { ...harbour, id: 'landing', name: 'Landing', briefing: '[[page:chart|Chart]]', cast: [] }
  const later = { ...harbour, done, briefing: '[[page:chart|Chart]] [[page:orders|Orders]]' }
  const campaign = campaignRecord('campaign', { missions: [landing, later], whole: true })
  const records = [campaign, odile, fight, ...['chart', 'orders', 'lore'].map(handout)]
  const audience = useAudience({ records, toCome: idsOfMissionsToCome(campaign.data) })
  audience.forGm = forGm
  const [{ data }, ...others] = audience.records
  return [...data.missions, ...others].map(({ id }) => id)
}

describe('a mission to come', () => {
  const ALL = ['landing', 'harbour', 'odile', 'ambush', 'chart', 'orders', 'lore']

  it('stays behind, with its fights and the handouts that are its alone', () => {
    expect(leaving()).toEqual(['landing', 'odile', 'chart', 'lore'])
  })

  it('goes once it is done, and in the GM’s copy', () => {
    expect([leaving({ done: true }), leaving({ forGm: true })]).toEqual([ALL, ALL])
  })

  it('still hides whoever its fights hide', () => {
    const fight = { ...ambush, data: setHidden(ambush.data, ['figure'], true) }
    expect(leaving({ fight })).not.toContain('odile')
  })
})
