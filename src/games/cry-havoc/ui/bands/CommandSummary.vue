<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { bandProblems, commandOf, type Band } from '@/games/cry-havoc/rules/band'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { say } from '@/ui/kit/i18n'

const props = defineProps<{ band: Band }>()
const lines = computed(() => commandOf(props.band))
const problems = computed(() => bandProblems(props.band).map(say))
</script>

<template>
  <dl>
    <template v-for="{ label, who, radius } in lines" :key="say(label)">
      <dt class="label">{{ say(label) }}</dt>
      <dd :class="{ muted: !radius }" class="anywhere">
        {{ say(who) }}
        <span v-if="radius" class="radius">
          <span class="label">{{ say(radius.label) }}</span>
          <ExplainedNumber class="numeral" :explained="radius" />
        </span>
      </dd>
    </template>
  </dl>
  <p v-for="(problem, index) in problems" :key="index" class="notice" role="status">
    <TriangleAlert /><span class="grow">{{ problem }}</span>
  </p>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: baseline;
  gap: var(--space-1) var(--space-5);
}
.radius {
  margin-left: 12px;
  font-size: var(--text-5);
  white-space: nowrap;
}
.radius .label {
  margin-right: 6px;
}
</style>
