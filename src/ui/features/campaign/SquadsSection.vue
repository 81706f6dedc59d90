<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { addSquad } from '@/core/campaign/organisation'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useCampaigns } from '@/ui/features/cast/campaigns'
import { bySquad } from '@/ui/features/cast/cast-search'
import { useOpened } from './opened'
import ListAndDetail from '@/ui/kit/ListAndDetail.vue'
import SquadDetail from './SquadDetail.vue'

const campaign = useCampaign()
const campaigns = useCampaigns()
const opened = useOpened()
const roster = useRoster()
const members = computed(() => bySquad(roster.byName))

function add(id: string): void {
  const name = t('squad.numbered', { number: campaign.current.squads.length + 1 })
  campaigns.edit(msg('squad.new'), addSquad(campaign.current, id, name))
}
</script>

<template>
  <ListAndDetail
    :key="campaign.id"
    :items="campaign.current.squads"
    :preferred="opened"
    :label="t('campaign.squads')"
    :add-label="t('squad.new')"
    :empty-text="t('squad.none')"
    @add="add"
    @choose="opened = $event"
  >
    <template #note="{ item }">{{
      t('roster.count', { count: members.get(item.id)?.length ?? 0 })
    }}</template>
    <template #default="{ item }"><SquadDetail :squad="item" /></template>
  </ListAndDetail>
</template>
