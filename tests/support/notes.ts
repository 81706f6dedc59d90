import { campaignRecord, characterRecord, portraitRecord } from './records'

const owned = { game: 'halo', campaignId: 'campaign' }

export const pageRecord = (id, text, changes = {}) => ({
  id,
  type: 'page',
  data: { ...owned, name: id, kind: 'place', text, handout: false, ...changes },
})

export const pictureRecord = (id, name = id) => ({
  id,
  type: 'picture',
  data: { ...owned, name, ...portraitRecord().data },
})

/** All that is for the GM alone holds the word "classified". */
export function preparedCampaign() {
  const mission = {
    ...{ id: 'raid', name: 'Raid', level: 'normal', cast: ['james'], done: false },
    briefing:
      'Read [[page:orders|orders]], find [[character:james=the masked man]] at [[page:classified-lair=the mill]].',
    notes: 'classified [[picture:classified-plan|plan]]',
  }
  return [
    campaignRecord('campaign', { missions: [mission] }),
    characterRecord('james', {
      story: 'Born at [[page:classified-lair=a mill]].\n[[picture:map|classified name]]',
    }),
    pageRecord('orders', 'For [[character:james|Jim]] on [[mission:raid|Raid]].', { handout: true }),
    pageRecord('classified-lair', 'classified <b>x</b> ![x](https://example.org)'),
    pictureRecord('map', 'classified name'),
    pictureRecord('classified-plan'),
  ]
}
