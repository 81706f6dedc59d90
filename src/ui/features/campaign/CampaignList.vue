<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import IconButton from '@/ui/kit/IconButton.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { gameTitle, say, sortedBy, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useCampaigns } from '@/ui/features/cast/campaigns'
import NewCampaignDialog from './NewCampaignDialog.vue'

const campaign = useCampaign()
const campaigns = useCampaigns()
const creating = ref(false)
const listed = computed(() => sortedBy(campaign.all, ({ data }) => data.name))
</script>

<template>
  <PanelBox :title="t('campaign.all')">
    <template #actions>
      <button class="button compact" @click="creating = true"><Plus />{{ t('campaign.new') }}</button>
    </template>
    <ul class="lines">
      <li v-for="{ id, data } in listed" :key="id" class="row" :aria-label="say(data.name)">
        <div class="grow">
          <p class="numeral truncate">{{ say(data.name) }}</p>
          <p class="muted small">
            {{ gameTitle(data.game) }} ·
            {{ t('campaign.contents', { missions: data.missions.length, squads: data.squads.length }) }}
          </p>
        </div>
        <span v-if="id === campaign.id" class="tag good">{{ t('campaign.isOpen') }}</span>
        <button v-else class="button compact" @click="campaign.open(id)">{{ t('campaign.open') }}</button>
        <IconButton
          :icon="Trash2"
          :label="t('campaign.deleteNamed', { name: data.name })"
          :disabled="listed.length === 1"
          @click="campaigns.remove(id, data)"
        />
      </li>
    </ul>
    <p class="muted small">{{ t(listed.length === 1 ? 'campaign.last' : 'campaign.aboutDeleting') }}</p>
    <NewCampaignDialog v-if="creating" @close="creating = false" />
  </PanelBox>
</template>
