import { addFighters, namesTaken, newFight, recruitFrom } from '@/core/fight/setup'
import { STARTER_PACK_ID } from '@/core/game/game'
import { catalogueOf } from '@/core/catalogue/pack'
import { newCampaign, newCharacter, type AnyRecord, type RecordOf } from '@/core/records/records'
import { textIn, type Language } from '@/core/i18n/text'
import type { Place } from '@/core/map/in-play'
import { onAnotherMap } from '@/core/map/placement'
import { layoutOf } from '@/core/map/sketch'
import type { HaloFight } from '@/games/halo/rules/fight/state'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { halo } from '@/games/halo/rules/game'
import { generateNpcs } from '@/games/halo/rules/npcs/generate'
import { loadReadyRecipes, readyNpcs } from '@/games/halo/rules/npcs/ready'
import type { Member } from '@/games/halo/rules/npcs/templates'
import type { Cover } from '@/games/halo/rules/play/blow'
import { starterPack } from '@/games/halo/rules/starter'
import { FORD } from '@/games/halo/rules/maps/ford'

const CAMPAIGN_ID = 'example-campaign'
const SEED = 2552
const MARINES_COVER: Cover = 3
const MAP_ID = 'example-ford'

const at = (x: number, y: number, facing: number): Place => ({ x, y, facing })
/** Behind the fallen trunk, in the ford, and on the hill. */
const PLACES = {
  party: [at(29.6, 27.8, 345), at(30.5, 30.6, 345), at(31, 33.4, 345), at(32, 36.2, 330)],
  lance: [
    ...[at(44.5, 23, 180), at(44.8, 26.2, 180), at(47.6, 24.6, 180)],
    ...[at(50.4, 23, 180), at(50.4, 26.2, 180), at(53.6, 23.8, 180), at(56.4, 25.8, 180)],
  ],
  sniper: [at(66.2, 7.2, 150)],
}

/** The sample fight: the ready-made party surprises a standard lance, unaware of the sniper that covers it. */
export async function sampleFight(language: Language): Promise<AnyRecord[]> {
  let ids = 0
  const newId = (): string => `example-${++ids}`
  const campaign = newCampaign(halo, { fr: 'Exemples', en: 'Examples' })
  const catalogue = catalogueOf([[STARTER_PACK_ID, starterPack()]])
  const { squads, templates } = readyNpcs(await loadReadyRecipes(), catalogue)
  const party = (halo.readyMade?.(catalogue, newId) ?? []).map(({ name, story, sheet }) => ({
    id: newId(),
    type: 'character' as const,
    data: { ...newCharacter(halo.id, CAMPAIGN_ID, sheet), name, story: textIn(story, language) },
  }))

  const sides = [
    { id: 'marines', name: 'Marines', friendly: true },
    { id: 'covenant', name: 'Covenant', friendly: false },
  ]
  const name = { fr: 'Embuscade au gué', en: 'Ambush at the ford' }
  const details = { game: halo.id, campaignId: CAMPAIGN_ID, missionId: null, name, seed: SEED, sides }
  const heroes = party.map(({ id, data }) => recruitFrom(id, data))
  const empty: HaloFight = newFight(details, fightRules)
  let fight = addFighters(empty, 'marines', heroes, fightRules, newId)

  function enlist({ template, count }: Member, hidden: boolean): void {
    // The species is enough to tell the lance apart, and leaves room in the turn order.
    const name = (hidden ? undefined : template.sheet.build.species?.entry.name) ?? template.name
    const recruits = generateNpcs(
      [{ template: { ...template, name }, count }],
      { seed: SEED, variation: 'none', grade: 'regular', naming: 'numbers' },
      { campaignId: CAMPAIGN_ID, rules: halo.defaultRuleset(), language, taken: namesTaken(fight) },
    ).map((npc) => ({ name: npc.name, sheet: npc.sheet, hidden, templateId: template.id }))
    fight = addFighters(fight, 'covenant', recruits, fightRules, newId)
  }
  for (const member of squads.find(({ id }) => id === 'lance')?.members ?? []) enlist(member, false)
  for (const template of templates.filter(({ id }) => id === 'kig-yar-sniper'))
    enlist({ template, count: 1 }, true)

  const places = [...PLACES.party, ...PLACES.lance, ...PLACES.sniper]
  fight = onAnotherMap(fight, MAP_ID)
  const fighters = fight.fighters.map((it, index) => {
    const surprised = !it.hero && !it.hidden
    const cover = it.hero ? MARINES_COVER : 0
    return { ...it, place: places[index], status: { ...it.status, cover, surprised, aware: !surprised } }
  })
  const record: RecordOf<'fight'> = { id: 'example-ambush', type: 'fight', data: { ...fight, fighters } }
  const ford = { game: halo.id, campaignId: CAMPAIGN_ID, pictureId: null, ...layoutOf(FORD, language) }
  return [
    { id: CAMPAIGN_ID, type: 'campaign', data: campaign },
    ...party,
    record,
    { id: MAP_ID, type: 'map', data: ford },
  ]
}
