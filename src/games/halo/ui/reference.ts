import type { RuleOption } from '@/games/halo/rules/ruleset'
import { TOPICS, type Topic } from '@/games/halo/rules/topics'
import type { ReferenceTopic } from '@/ui/features/workspace/topic'

const FIGURES: Partial<Record<Topic, string[]>> = {
  armorClass: ['profile.lightArmorStealth'],
  hitPoints: ['profile.hitPoints'],
  fate: ['profile.fatePoints'],
  fatigue: ['fatigue'],
  movement: ['movement'],
  load: ['load'],
  attacks: ['attack'],
  map: ['map'],
  damageTypes: ['damage'],
  ammunition: ['fire'],
  command: ['support'],
  dropPod: ['dropPod'],
  creation: ['creation'],
  advancement: ['award', 'cost'],
  npcs: ['npc'],
  vehicles: ['vehicle'],
}

const OPTION_TOPICS: Record<RuleOption, Topic> = {
  secondTestStaysTouch: 'energyShield',
  meleeHitsOnTie: 'attacks',
  throwWithDexterity: 'attacks',
  soakMelee: 'damage',
  armorWearsOnWoundOnly: 'damageTypes',
}

export const referenceTopics: ReferenceTopic[] = (Object.keys(TOPICS) as Topic[]).map((id) => ({
  id,
  section: TOPICS[id],
  figures: FIGURES[id] ?? [],
  options: Object.entries(OPTION_TOPICS).flatMap(([option, topic]) => (topic === id ? option : [])),
}))
