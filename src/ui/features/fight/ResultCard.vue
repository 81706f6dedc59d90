<script setup lang="ts">
import type { FightResult } from '@/core/fight/review'
import ChangeList from '@/ui/features/workspace/ChangeList.vue'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import { nameOf, t } from '@/ui/kit/i18n'
import { fighterEmblem } from '@/core/emblem/emblem'
import { useCampaign } from '@/ui/features/workspace/campaign'

defineProps<{ result: FightResult }>()
/** The ids of the changes to keep. Without it the card only shows. */
const kept = defineModel<string[]>('kept')
const campaign = useCampaign()
</script>

<template>
  <section class="result stack tight" :aria-label="nameOf(result.fighter)">
    <header class="row">
      <PortraitImage
        :portrait-id="result.fighter.portraitId"
        :emblem="fighterEmblem(campaign.game, result.fighter)"
      />
      <h3 class="numeral grow truncate">{{ nameOf(result.fighter) }}</h3>
      <slot />
    </header>
    <ChangeList
      v-if="result.changes.length > 0"
      v-model:ticked="kept"
      class="small"
      :changes="result.changes"
    />
    <p v-else class="muted small">{{ t('fight.review.unchanged') }}</p>
  </section>
</template>

<style scoped>
.result {
  --size: 30px;
  padding: 8px 12px;
  border: 1px solid var(--line);
  background: var(--panel);
}
</style>
