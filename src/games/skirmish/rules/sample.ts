import { catalogueOf, findListed } from '@/core/catalogue/pack'
import { addFighters, newFight, recruitFrom } from '@/core/fight/setup'
import { STARTER_PACK_ID } from '@/core/game/game'
import { textIn, type Language } from '@/core/i18n/text'
import { onAnotherMap, withPlace } from '@/core/map/placement'
import { newCampaign, newCharacter, type AnyRecord } from '@/core/records/records'
import { sheetFromProfile } from '@/games/skirmish/rules/build'
import { fightRules } from '@/games/skirmish/rules/fight/fight-rules'
import type { SkirmishFight } from '@/games/skirmish/rules/fight/state'
import { skirmish } from '@/games/skirmish/rules/game'
import { readyMaps } from '@/games/skirmish/rules/maps'
import { bandRules } from '@/games/skirmish/rules/squads'
import { starterPack } from '@/games/skirmish/rules/starter'

const OWNED = { game: 'skirmish', campaignId: 'crossroads-campaign' }
const MAP_ID = 'crossroads-map'

/** Each ready-made squad's figures in order, then its vehicle. */
const SIDES = [
  {
    ...{ id: 'rangers', name: 'Rangers', friendly: true, facing: 0, vehicle: 'armored-car' },
    places: '37,56 46.5,53 46.5,28 40,27 27,56 46.5,58.5 46.5,23 41,62 16,40.5',
  },
  {
    ...{ id: 'grenadiers', name: 'Grenadiers', friendly: false, facing: 180, vehicle: 'armored-car' },
    places: '80,22 79,54 72.5,52 86,69 75,18 72.5,57 71,32 77,30 108,40.5',
  },
]

/** The skirmish's sample: the two ready-made squads and an armoured car each, at the farm crossroads. */
export function sampleFight(language: Language): AnyRecord[] {
  let ids = 0
  const newId = (): string => `crossroads-${++ids}`
  const campaign = newCampaign(skirmish, { fr: 'Le carrefour', en: 'The crossroads' })
  const catalogue = catalogueOf([[STARTER_PACK_ID, starterPack()]])
  const bands = bandRules.readyMade(catalogue, newId)
  const name = { fr: 'Accrochage au carrefour', en: 'Clash at the crossroads' }
  const sides = SIDES.map(({ id, name, friendly }) => ({ id, name, friendly }))
  const empty: SkirmishFight = newFight({ ...OWNED, missionId: null, name, seed: 1944, sides }, fightRules)
  let fight = onAnotherMap(empty, MAP_ID)
  const records: AnyRecord[] = []

  const squads = SIDES.map(({ id, name, facing, vehicle, places }, index) => {
    const [band, listed] = [bands[index], findListed(catalogue, vehicle, 'vehicle')]
    if (!band || !listed) throw new Error(`The starter pack lacks the ${name} or their vehicle.`)
    const car = { name: index === 0 ? 'Bulldog' : 'Dachs', sheet: sheetFromProfile(listed, catalogue, newId) }
    const members = [...band.figures, car].map(({ name, sheet }) => ({
      id: newId(),
      type: 'character' as const,
      data: {
        ...newCharacter(OWNED.game, OWNED.campaignId, sheet),
        name: textIn(name, language),
        squadId: id,
      },
    }))
    const recruits = members.map((it, at) => ({
      ...recruitFrom(it.id, it.data),
      hero: false,
      groupId: id,
      leads: at === 0,
    }))
    fight = addFighters(fight, id, recruits, fightRules, newId)
    for (const [at, figure] of fight.fighters.filter(({ sideId }) => sideId === id).entries()) {
      const [x = 0, y = 0] = (places.split(' ')[at] ?? '').split(',').map(Number)
      fight = withPlace(fight, figure.id, { x, y, facing })
    }
    records.push(...members)
    return { id, name: textIn(band.name, language), leaderId: members[0]?.id ?? null }
  })

  const [layout] = readyMaps(language)
  if (layout) records.push({ id: MAP_ID, type: 'map', data: { ...OWNED, pictureId: null, ...layout } })
  records.unshift({ id: OWNED.campaignId, type: 'campaign', data: { ...campaign, squads } })
  records.push({ id: 'crossroads-fight', type: 'fight', data: fight })
  return records
}
