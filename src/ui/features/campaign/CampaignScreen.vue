<script setup lang="ts">
import { Download, Printer } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { useRouter } from 'vue-router'
import { isTaken } from '@/core/campaign/names'
import { msg } from '@/core/i18n/message'
import { useFiles } from '@/ui/features/export/files'
import IconButton from '@/ui/kit/IconButton.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import TextField from '@/ui/kit/TextField.vue'
import { choicesOf, gameTitle, say, t } from '@/ui/kit/i18n'
import { usePrinting } from '@/ui/features/print/printing'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import CampaignList from './CampaignList.vue'
import CampaignRules from './CampaignRules.vue'
import { useCampaigns } from '@/ui/features/cast/campaigns'
import MissionsSection from './MissionsSection.vue'
import { useOpened } from './opened'
import PagesSection from './PagesSection.vue'
import SquadsSection from './SquadsSection.vue'

const MapScreen = defineAsyncComponent(() => import('@/ui/features/map/MapScreen.vue'))

const SECTIONS = {
  missions: MissionsSection,
  pages: PagesSection,
  maps: defineAsyncComponent(() => import('./MapsSection.vue')),
  squads: SquadsSection,
  rules: CampaignRules,
  all: CampaignList,
}

const props = defineProps<{ section?: string }>()
const campaign = useCampaign()
const campaigns = useCampaigns()
const files = useFiles()
const printing = usePrinting()
const roster = useRoster()
const router = useRouter()

const opened = useOpened()

const offered = computed(() =>
  campaign.ui.campaignSections.filter((id) => id !== 'maps' || campaign.game.maps),
)
const open = computed(() => offered.value.find((id) => id === props.section) ?? 'missions')

function objection(name: string): string | undefined {
  const others = campaign.all.flatMap(({ id, data }) => (id === campaign.id ? [] : [data.name]))
  return isTaken(name, others) ? t('campaign.nameTaken') : undefined
}
</script>

<template>
  <MapScreen v-if="open === 'maps' && opened" :id="opened" :key="opened" />
  <div v-else class="page stack">
    <header class="row wrap end">
      <div class="name grow">
        <h1 class="visually-hidden">{{ t('command.campaign') }}</h1>
        <TextField
          class="bare title"
          required
          :objection="objection"
          :model-value="say(campaign.current.name)"
          :label="t('campaign.name')"
          @update:model-value="campaigns.edit(msg('campaign.name'), { ...campaign.current, name: $event })"
        />
        <p class="muted small">
          {{ gameTitle(campaign.game.id) }} ·
          {{ t('roster.count', { count: roster.summaries.size }) }}
        </p>
      </div>
      <div class="row">
        <SegmentedField
          :model-value="open"
          :label="t('campaign.sections')"
          :choices="choicesOf(offered, 'campaign')"
          @update:model-value="router.replace({ name: 'campaign', params: { section: $event } })"
        />
        <IconButton :icon="Printer" :label="t('command.printCampaign')" @click="printing.openCampaign()" />
        <IconButton :icon="Download" :label="t('command.exportCampaign')" @click="files.exportCampaign()" />
      </div>
    </header>
    <component :is="SECTIONS[open]" />
  </div>
</template>

<style scoped>
header {
  padding-bottom: var(--space-5);
  border-bottom: 1px solid var(--line);
}
.name {
  flex-basis: 240px;
}
.name :deep(input) {
  margin-left: -9px;
}
</style>
