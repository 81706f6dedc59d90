<script setup lang="ts">
import type { Mission } from '@/core/campaign/cast'
import { msg } from '@/core/i18n/message'
import { addMission } from '@/core/campaign/organisation'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useCampaigns } from '@/ui/features/cast/campaigns'
import { useOpened } from './opened'
import ListAndDetail from '@/ui/kit/ListAndDetail.vue'
import MissionDetail from './MissionDetail.vue'

const campaign = useCampaign()
const campaigns = useCampaigns()
const opened = useOpened()

const levelOf = ({ level }: Mission): string =>
  say(campaign.game.missionLevels?.find(({ id }) => id === level)?.label ?? level)

function add(id: string): void {
  const name = t('mission.numbered', { number: campaign.current.missions.length + 1 })
  campaigns.edit(msg('mission.new'), addMission(campaign.current, id, name, campaign.game.missionLevels))
}
</script>

<template>
  <ListAndDetail
    :key="campaign.id"
    :items="campaign.current.missions"
    :preferred="opened ?? campaign.current.missionId"
    :label="t('campaign.missions')"
    :add-label="t('mission.new')"
    :empty-text="t('mission.none')"
    @add="add"
    @choose="opened = $event"
  >
    <template #note="{ item }">
      <span class="grow">{{ levelOf(item) }}</span>
      <span v-if="item.id === campaign.current.missionId" class="good strong">{{
        t('mission.current')
      }}</span>
      <span v-else-if="item.done">{{ t('mission.done') }}</span>
    </template>
    <template #default="{ item }"><MissionDetail :mission="item" /></template>
  </ListAndDetail>
</template>
