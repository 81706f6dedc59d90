import { defineAsyncComponent } from 'vue'
import type { ReferenceTopic } from '@/ui/reference/topic'

const topic = (
  id: string,
  section: string | null,
  figures: string[] = [],
  options: string[] = [],
): ReferenceTopic => ({
  id,
  section,
  figures,
  options,
})

export const referenceTopics: ReferenceTopic[] = [
  topic('profiles', 'Elite', ['elite', 'cost']),
  topic('melee', null, ['melee', 'columns']),
  { ...topic('results', null), panel: defineAsyncComponent(() => import('./ResultTables.vue')) },
  topic('tactics', 'Tactiques de Combat', [], ['kneelingFallsStunned']),
  topic('formations', 'Formations', ['headcount', 'pikes'], ['spearWallCoverFromTable']),
  topic('shooting', 'Tirs', ['shot']),
  topic('volley', 'Volee de Fleches', ['volley', 'volleyDamage']),
  topic('states', 'Etat du Personnage', ['effort']),
  topic('prisoners', 'Prisonniers', ['prisoner', 'surrenderOdds', 'surrenderRoll']),
  topic('morale', 'Moral', ['morale', 'opportunity']),
  topic('command', 'Commandement', ['radius']),
  topic('animals', 'Animaux', ['reaction']),
]
