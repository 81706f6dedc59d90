<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { RouterLink } from 'vue-router'
import type { Summary } from '@/storage/summary'
import IconButton from '@/ui/kit/IconButton.vue'
import { plainText } from '@/formats/markdown/parse'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import StatLines from '@/ui/kit/StatLines.vue'
import { nameOf, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'

const props = defineProps<{ summary: Summary }>()
defineEmits<{ close: [] }>()
const { data } = useWorkspace()
const campaign = useCampaign()

watchEffect(() => data.load([props.summary.id]))
const character = computed(() => data.get('character', props.summary.id))
const lines = computed(() => {
  if (!character.value) return []
  const { sheet, gmNotes } = character.value
  const notes = gmNotes ? [{ label: t('character.gmNotes'), parts: [plainText(gmNotes)] }] : []
  return [...campaign.game.statBlock(sheet, campaign.current.ruleset).lines, ...notes]
})
</script>

<template>
  <aside class="scrolls surface stack" :data-accent="summary.accent" :aria-label="t('roster.preview')">
    <header class="row">
      <PortraitImage :portrait-id="summary.portraitId" :name="summary.name" />
      <div class="grow">
        <h2 class="numeral">{{ nameOf(summary) }}</h2>
        <RouterLink :to="`/character/${summary.id}`" class="small">{{ t('roster.openSheet') }}</RouterLink>
      </div>
      <IconButton :icon="X" :label="t('common.close')" @click="$emit('close')" />
    </header>
    <StatLines :lines="lines" />
  </aside>
</template>

<style scoped>
aside {
  --size: 52px;
  padding: 12px;
  border-top: 3px solid var(--tint);
}
</style>
