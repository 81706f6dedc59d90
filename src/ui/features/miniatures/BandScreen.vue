<script setup lang="ts" generic="Id extends GameId">
import { Sparkles } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import type { Squad } from '@/core/campaign/cast'
import { asCharacter, type GameId, type SheetOf } from '@/core/game/narrow'
import { msg } from '@/core/i18n/message'
import { numbered } from '@/core/i18n/numbering'
import { addSquad, isInPlay } from '@/core/campaign/organisation'
import { useCampaigns } from '@/ui/features/cast/campaigns'
import { bySquad } from '@/ui/features/cast/cast-search'
import ListAndDetail from '@/ui/kit/ListAndDetail.vue'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import BandDetail from './BandDetail.vue'
import { useBands, type BandMember } from './bands'

/** The campaign's bands: name, budget, leader, figures, printing and export. */
const props = defineProps<{
  game: Id
  /** The button that starts a band, which is also that band's first name. */
  addLabel: string
  emptyText: string
  /** What the game calls a band's leader. */
  leaderLabel?: string
}>()
defineSlots<{
  /** Above the figures: what the band lacks, or breaks. */
  summary?(props: { squad: Squad; members: BandMember<SheetOf<Id>>[] }): unknown
  /** Under a figure's name and numbers. */
  member?(props: {
    squad: Squad
    members: BandMember<SheetOf<Id>>[]
    member: BandMember<SheetOf<Id>>
  }): unknown
  /** Panels below the figures. */
  default?(props: { squad: Squad; members: BandMember<SheetOf<Id>>[] }): unknown
}>()

const campaign = useCampaign()
const campaigns = useCampaigns()
const roster = useRoster()
const bands = useBands()
const route = useRoute()
watchEffect(() => typeof route.query.open === 'string' && (bands.shownId = route.query.open))
const strengths = computed(() => bySquad(roster.byName.filter(isInPlay)))
const typed = (members: BandMember[]): BandMember<SheetOf<Id>>[] =>
  members.map((it) => asCharacter(props.game, it))

function add(id: string): void {
  const [name = ''] = numbered(
    [props.addLabel],
    campaign.current.squads.map((it) => it.name),
  )
  campaigns.edit(msg('history.added', { name }), addSquad(campaign.current, id, name))
}
</script>

<template>
  <div class="page stack">
    <h1 class="visually-hidden">{{ say(campaign.ui.squads.label) }}</h1>
    <ListAndDetail
      :items="campaign.current.squads"
      :label="say(campaign.ui.squads.label)"
      :add-label="addLabel"
      :empty-text="emptyText"
      :preferred="bands.shownId"
      @add="add"
      @choose="bands.shownId = $event"
    >
      <template #note="{ item }">{{
        t('fight.count', { count: strengths.get(item.id)?.length ?? 0 })
      }}</template>
      <template #more>
        <button class="button quiet" @click="bands.addReadyMade">
          <Sparkles />{{ t('bands.readyMade') }}
        </button>
      </template>
      <template #default="{ item }">
        <BandDetail :squad="item" :leader-label="leaderLabel ?? t('bands.leader')">
          <template #summary="{ members }"
            ><slot name="summary" :squad="item" :members="typed(members)"
          /></template>
          <template #member="{ members, member }">
            <slot name="member" :squad="item" :members="typed(members)" :member="asCharacter(game, member)" />
          </template>
          <template #default="{ members }"><slot :squad="item" :members="typed(members)" /></template>
        </BandDetail>
      </template>
    </ListAndDetail>
  </div>
</template>
