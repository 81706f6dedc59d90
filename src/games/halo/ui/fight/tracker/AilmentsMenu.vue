<script setup lang="ts">
import { HeartPulse, Plus, X } from '@lucide/vue'
import { ref } from 'vue'
import { useAilments } from '@/games/halo/ui/play/ailments'
import OwnConditionDialog from '@/games/halo/ui/play/OwnConditionDialog.vue'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { t } from '@/ui/kit/i18n'

defineProps<{ name: string }>()

const { owed, held, offered } = useAilments()
const isWriting = ref(false)

const actions = (): Action[] => [
  ...owed.value,
  ...held.value.map((it) => ({ ...it, icon: X })),
  ...[...offered.value, { label: t('halo.play.ownConditionAsked'), run: () => (isWriting.value = true) }].map(
    (it) => ({ ...it, icon: Plus }),
  ),
]
</script>

<template>
  <ActionMenu :label="t('halo.tracker.conditionsOf', { name })" :actions="actions">
    <IconButton
      :icon="HeartPulse"
      :label="t('halo.tracker.conditionsOf', { name })"
      :class="{ lit: owed.length > 0 }"
    />
  </ActionMenu>
  <OwnConditionDialog v-if="isWriting" @close="isWriting = false" />
</template>
