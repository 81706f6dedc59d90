<script setup lang="ts">
import { Check, Lock } from '@lucide/vue'
import type { Prerequisite } from '@/games/halo/rules/advancement/prerequisites'
import { say, t } from '@/ui/kit/i18n'

defineProps<{ prerequisites: readonly Prerequisite[] }>()
</script>

<template>
  <span v-if="prerequisites.length > 0" class="needs row wrap">
    <span
      v-for="({ label, met }, index) in prerequisites"
      :key="index"
      class="tag"
      :class="met ? 'good' : 'warn'"
    >
      <component
        :is="met ? Check : Lock"
        role="img"
        :aria-label="t(met ? 'halo.offer.met' : 'halo.offer.unmet')"
      />
      {{ say(label) }}
    </span>
  </span>
</template>

<style scoped>
.needs {
  gap: var(--space-2);
  margin-block: 3px;
}
.tag > svg.lucide {
  width: 12px;
  height: 12px;
}
</style>
