<script setup lang="ts">
import { RouterLink } from 'vue-router'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { say, t } from '@/ui/kit/i18n'
import { usePacks } from '@/ui/features/library/packs'
import OptionSwitch from '@/ui/features/reference/OptionSwitch.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import CheckField from '@/ui/kit/CheckField.vue'

const campaign = useCampaign()
const packs = usePacks()
const isUsed = (id: string): boolean => campaign.current.packIds.includes(id)
</script>

<template>
  <div class="columns">
    <PanelBox :title="t('campaign.options')">
      <template #actions>
        <RouterLink class="button compact quiet" :to="{ name: 'library', params: { section: 'tables' } }">
          {{ t('library.tables') }}
        </RouterLink>
      </template>
      <OptionSwitch
        v-for="option in Object.keys(campaign.current.ruleset.options)"
        :key="option"
        :option="option"
      />
    </PanelBox>
    <PanelBox :title="t('library.packs')">
      <template #actions>
        <RouterLink class="button compact quiet" :to="{ name: 'library', params: { section: 'packs' } }">
          {{ t('campaign.managePacks') }}
        </RouterLink>
      </template>
      <ul class="lines">
        <li v-for="pack in packs.all" :key="pack.id">
          <CheckField
            :model-value="isUsed(pack.id)"
            :label="say(pack.data.name)"
            @update:model-value="packs.setEnabled(pack, $event)"
          />
        </li>
        <li class="row">
          <span class="grow">{{ say(campaign.game.starterPack().name) }}</span>
          <span class="tag muted">{{ t('library.pack.always') }}</span>
        </li>
      </ul>
      <p v-if="packs.all.length === 0" class="muted small">{{ t('library.packs.none') }}</p>
    </PanelBox>
  </div>
</template>
