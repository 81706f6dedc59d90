import { defineAsyncComponent } from 'vue'
import { topic, type ReferenceTopic } from '@/ui/features/workspace/topic'

/** The text is one chapter, with no numbered sections. */
const TEXT = '2.2'

export const referenceTopics: ReferenceTopic[] = [
  topic('profiles', TEXT, ['elite', 'cost']),
  topic('melee', null, ['melee', 'columns']),
  { ...topic('results', null), panel: defineAsyncComponent(() => import('./ResultTables.vue')) },
  topic('tactics', TEXT, [], ['kneelingFallsStunned']),
  topic('formations', TEXT, ['headcount', 'pikes'], ['spearWallCoverFromTable']),
  topic('shooting', TEXT, ['shot']),
  topic('volley', TEXT, ['volley', 'volleyDamage']),
  topic('states', TEXT, ['effort']),
  topic('prisoners', TEXT, ['prisoner', 'surrenderOdds', 'surrenderRoll']),
  topic('morale', TEXT, ['morale', 'opportunity']),
  topic('command', TEXT, ['radius']),
  topic('animals', TEXT, ['reaction']),
  topic('map', null, ['map']),
]
