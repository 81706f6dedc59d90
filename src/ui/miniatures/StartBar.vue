<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import { begun } from '@/rules/core/fight-setup'
import { msg } from '@/rules/core/message'
import { useFight } from '@/ui/fights/context'
import { t } from '@/ui/i18n'

defineProps<{ start?: () => void }>()
const { fight, apply } = useFight()
const opposed = computed(() => new Set(fight.value.fighters.map(({ sideId }) => sideId)).size > 1)

function begin(): void {
  const title = msg('board.started')
  apply(title, { fight: begun(fight.value), reports: [{ title, roll: null, events: [], fighterIds: [] }] })
}
</script>

<template>
  <div class="start row wrap">
    <button class="button primary" :disabled="!opposed" @click="(start ?? begin)()">
      <Swords />{{ t('board.start') }}
    </button>
    <p v-if="!opposed" class="muted">{{ t('board.needsTwoSides') }}</p>
  </div>
</template>

<style scoped>
.start {
  position: sticky;
  bottom: 0;
  flex-direction: row-reverse;
  margin-top: 8px;
  padding: 8px 20px;
  border-block: 1px solid var(--line);
  background: var(--panel);
}
</style>
