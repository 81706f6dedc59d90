import { addMission, changeMission } from '@/core/campaign/organisation'
import type { End } from '@/core/campaign/relationship'
import { STARTER_PACK_ID } from '@/core/game/game'
import { catalogueOf } from '@/core/catalogue/pack'
import { textIn, type Bilingual, type Language } from '@/core/i18n/text'
import { writeLink, type TargetKind } from '@/core/notes/links'
import { ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import { mapValues } from 'es-toolkit/object'
import { sampleFight } from './fight'
import { halo } from '@/games/halo/rules/game'
import { generateNpcs } from '@/games/halo/rules/npcs/generate'
import { loadReadyRecipes, readyNpcs } from '@/games/halo/rules/npcs/ready'
import map from './map.json'
import { FIGHT_NOTES, MAP_NAME, MISSION, PAGES, PEOPLE, RELATIONSHIPS } from './texts'
import { starterPack } from '@/games/halo/rules/starter'

const MISSION_ID = 'example-mission'
const idOf = (key: string): string => `example-${key}`

async function people(campaignId: string, language: Language): Promise<RecordOf<'character'>[]> {
  const { templates } = readyNpcs(await loadReadyRecipes(), catalogueOf([[STARTER_PACK_ID, starterPack()]]))
  return PEOPLE.flatMap(({ id, name, template, attitude, status, lines }) =>
    generateNpcs(
      templates.flatMap((it) => (it.id === template ? { template: it, count: 1 } : [])),
      { seed: 1, variation: 'none', grade: 'regular', naming: 'numbers' },
      { campaignId, rules: halo.defaultRuleset(), language, taken: [] },
    ).map((npc) => ({
      id: idOf(id),
      type: 'character',
      data: {
        ...npc,
        name,
        story: '',
        persona: { ...mapValues(lines, (it) => it[language]), attitude, status },
      },
    })),
  )
}

/** The sample fight, with the mission that it opens: its people, its pages and a map. */
export async function sampleCampaign(language: Language): Promise<AnyRecord[]> {
  const records = await sampleFight(language)
  const [[campaign], [fight], party] = [
    ofType(records, 'campaign'),
    ofType(records, 'fight'),
    ofType(records, 'character'),
  ]
  if (!campaign || !fight) return records
  const npcs = await people(campaign.id, language)

  const link = (kind: TargetKind, key: string, words: string): [string, string] => [
    key,
    writeLink({ kind, id: idOf(key), words, ownWords: false }),
  ]
  const links = new Map([
    ...PEOPLE.map(({ id, name }) => link('character', id, name)),
    ...PAGES.map(({ id, name }) => link('page', id, name[language])),
    link('fight', 'ambush', textIn(fight.data.name, language)),
    link('picture', 'map', MAP_NAME[language]),
  ])
  const linked = (text: Bilingual): string =>
    text[language].replace(/\{(\w+)\}/g, (_, key: string) => links.get(key) ?? key)
  const end = (key: string): End => ({
    kind: 'character',
    id: key === 'leader' ? (party[0]?.id ?? key) : idOf(key),
  })

  const data = changeMission(
    addMission(campaign.data, MISSION_ID, MISSION.name[language], halo.missionLevels),
    MISSION_ID,
    {
      briefing: linked(MISSION.briefing),
      notes: linked(MISSION.notes),
      cast: [...party, ...npcs].map(({ id }) => id),
    },
  )
  const relationships = RELATIONSHIPS.map(({ from, to, label, secret }) => ({
    ...{ id: idOf(`${from}-${to}`), from: end(from), to: end(to), label: label[language], secret },
  }))
  const owned = { game: halo.id, campaignId: campaign.id }
  return [
    { ...campaign, data: { ...data, relationships } },
    ...party,
    ...npcs,
    { ...fight, data: { ...fight.data, missionId: MISSION_ID, notes: linked(FIGHT_NOTES) } },
    ...ofType(records, 'map'),
    ...PAGES.map(({ id, name, text, ...page }): AnyRecord => ({
      id: idOf(id),
      type: 'page',
      data: { ...owned, ...page, name: name[language], text: linked(text) },
    })),
    {
      id: idOf('map'),
      type: 'picture',
      data: { ...owned, name: MAP_NAME[language], mime: 'image/png', base64: map.base64 },
    },
  ]
}
