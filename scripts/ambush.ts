import { catalogueFor } from '@/formats/dossier'
import { writeMatricule } from '@/formats/matricule-file'
import { addFighters, namesTaken, newFight, recruitFrom } from '@/rules/core/fight-setup'
import { newCampaign, newCharacter, type RecordOf } from '@/rules/core/records'
import { textIn } from '@/rules/core/text'
import type { HaloCatalogue } from '@/rules/halo/entries'
import { fightRules, type HaloFight } from '@/rules/halo/fight/state'
import { halo } from '@/rules/halo/game'
import { generateNpcs } from '@/rules/halo/npcs/generate'
import { loadReadyRecipes, readyNpcs } from '@/rules/halo/npcs/ready'
import type { Member } from '@/rules/halo/npcs/templates'
import type { Cover } from '@/rules/halo/play/blow'

const CAMPAIGN_ID = 'example-campaign'
const SEED = 2552
const MARINES_COVER: Cover = 3

/** The sample fight: the ready-made party surprises a standard lance, unaware of the sniper that covers it. */
export async function ambushFile(): Promise<Uint8Array> {
  let ids = 0
  const newId = (): string => `example-${++ids}`
  const campaign = newCampaign(halo, { fr: 'Exemples', en: 'Examples' })
  const catalogue = catalogueFor(halo, campaign, () => undefined) as HaloCatalogue
  const { squads, templates } = readyNpcs(await loadReadyRecipes(), catalogue)
  const party = halo.readyMade(catalogue, newId).map(({ name, story, sheet }) => ({
    id: newId(),
    type: 'character' as const,
    data: { ...newCharacter(halo.id, CAMPAIGN_ID, sheet), name, story: textIn(story, 'en') },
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
    // A fighter's name is stored in one language, so these read the same in both.
    const name = `${textIn(template.sheet.build.species?.entry.name ?? '', 'en')}${hidden ? ' sniper' : ''}`
    const recruits = generateNpcs(
      [{ template: { ...template, name }, count }],
      { seed: SEED, variation: 'none', grade: 'regular', naming: 'numbers' },
      { campaignId: CAMPAIGN_ID, rules: halo.defaultRuleset(), language: 'en', taken: namesTaken(fight) },
    ).map((npc) => ({ name: npc.name, sheet: npc.sheet, hidden, templateId: template.id }))
    fight = addFighters(fight, 'covenant', recruits, fightRules, newId)
  }
  for (const member of squads.find(({ id }) => id === 'lance')?.members ?? []) enlist(member, false)
  for (const template of templates.filter(({ id }) => id === 'kig-yar-sniper'))
    enlist({ template, count: 1 }, true)

  const fighters = fight.fighters.map((it) => {
    const surprised = !it.hero && !it.hidden
    const cover = it.hero ? MARINES_COVER : 0
    return { ...it, status: { ...it.status, cover, surprised, aware: !surprised } }
  })
  const record: RecordOf<'fight'> = { id: 'example-ambush', type: 'fight', data: { ...fight, fighters } }
  return writeMatricule({
    content: 'characters',
    records: [{ id: CAMPAIGN_ID, type: 'campaign', data: campaign }, ...party, record],
  })
}
