<script setup lang="ts">
import { computed } from 'vue'
import type { Fight } from '@/core/fight/fight'
import { renamer } from '@/core/secrets/fight-secrets'
import { t } from '@/ui/kit/i18n'

/** A player who says "Unggoy 2" may mean the GM's "Unggoy 3". */
const props = defineProps<{ fight: Fight }>()

const names = computed(() => {
  const rename = renamer(props.fight)
  return props.fight.fighters.flatMap(({ name }) =>
    rename(name) === name ? [] : `${name} → ${rename(name)}`,
  )
})
</script>

<template>
  <p v-if="names.length > 0" class="muted small">{{ t('sharing.renumbered', { names }) }}</p>
</template>

<style scoped>
p {
  padding: 4px 14px;
  border-bottom: 1px solid var(--line);
}
</style>
