<script setup lang="ts">
import type { Explained } from '@/core/explain/explained'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { say } from '@/ui/kit/i18n'

defineProps<{
  explained: Explained
  /** Shown in place of the bare number. */
  caption?: string
}>()
</script>

<template>
  <p class="field">
    <span class="label">{{ say(explained.label) }}</span>
    <span>
      <ExplainedNumber v-slot="{ shown }" class="numeral" :explained="explained" :caption="caption">
        <slot :shown="shown">{{ caption ?? shown }}</slot>
      </ExplainedNumber>
    </span>
  </p>
</template>
