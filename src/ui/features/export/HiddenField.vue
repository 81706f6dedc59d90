<script setup lang="ts">
import { computed } from 'vue'
import { firstFew } from '@/core/i18n/message'
import { nameOf, t } from '@/ui/kit/i18n'
import type { Audience } from './audience'

const NAMES_SHOWN = 6

/** Says which characters a fight hides, and whether they go. */
const audience = defineModel<Audience>({ required: true })

const hidden = computed(() => {
  const names = audience.value.secrets?.characters.map((name) => nameOf({ name })) ?? []
  return { count: names.length, names: firstFew(names, NAMES_SHOWN) }
})
const going = computed({
  get: () => audience.value.forGm || audience.value.hiddenToo,
  set: (ticked) => (audience.value.hiddenToo = ticked),
})
</script>

<template>
  <div v-if="hidden.count > 0" class="field">
    <label v-if="audience.offersHidden" class="check">
      <input v-model="going" type="checkbox" :disabled="audience.forGm" />
      {{ t('sharing.includeHidden', hidden) }}
    </label>
    <p class="small" :class="going ? 'warn' : 'muted'" aria-live="polite">
      {{ t(going ? 'sharing.hiddenIn' : 'sharing.hiddenOut', hidden) }}
    </p>
  </div>
</template>
