import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { End, Relationship } from '@/core/campaign/relationship'
import {
  inWords,
  namedRelationships,
  touches,
  withoutRelationship,
  withRelationship,
  type NamedRelationship,
} from '@/core/campaign/relationships'
import { msg } from '@/core/i18n/message'
import type { Summary } from '@/storage/summary'
import { useCampaigns } from '@/ui/features/cast/campaigns'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { nameOf } from '@/ui/kit/i18n'

/** The open campaign's relationships. Each edit is one undo step. */
export const useRelationships = defineStore('relationships', () => {
  const campaign = useCampaign()
  const campaigns = useCampaigns()
  const roster = useRoster()

  function characterName(id: string): string | undefined {
    const summary = roster.summaries.get(id)
    return summary && nameOf(summary)
  }

  const all = computed(() => namedRelationships(campaign.current, characterName))
  const of = (end: End): NamedRelationship[] => all.value.filter((it) => touches(it, end))
  const summaryOf = ({ kind, id }: End): Summary | undefined =>
    kind === 'character' ? roster.summaries.get(id) : undefined

  function save(relationship: Relationship): void {
    const [named] = namedRelationships({ ...campaign.current, relationships: [relationship] }, characterName)
    if (named)
      campaigns.edit(
        msg('relationship.saved', { words: inWords(named) }),
        withRelationship(campaign.current, relationship),
      )
  }

  function remove(relationship: NamedRelationship): void {
    const label = msg('relationship.removed', { words: inWords(relationship) })
    campaigns.edit(label, withoutRelationship(campaign.current, relationship.id), { offerUndo: true })
  }

  return { all, of, summaryOf, save, remove }
})
