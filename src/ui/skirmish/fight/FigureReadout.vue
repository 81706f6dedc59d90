<script setup lang="ts">
import type { Explained } from '@/rules/core/explained'
import ExplainedNumber from '@/ui/components/ExplainedNumber.vue'
import { say } from '@/ui/i18n'

defineProps<{ explained: Explained }>()
</script>

<template>
  <p class="field">
    <span class="label">{{ say(explained.label) }}</span>
    <span>
      <ExplainedNumber v-slot="{ shown }" class="numeral" :explained="explained">
        <slot :shown="shown">{{ shown }}</slot>
      </ExplainedNumber>
    </span>
  </p>
</template>
