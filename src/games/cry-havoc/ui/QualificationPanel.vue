<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Qualification } from '@/games/cry-havoc/rules/qualifications'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { say, t } from '@/ui/kit/i18n'

/** Tactics or formations: those within reach first, then what each of the others lacks. */
const props = defineProps<{ title: string; list: readonly Qualification[]; hint?: string }>()
const sorted = computed(() => props.list.toSorted((a, b) => Number(b.met) - Number(a.met)))
</script>

<template>
  <PanelBox :title="title">
    <template #actions>
      <span class="muted small">{{
        t('cry-havoc.sheet.available', { count: list.filter(({ met }) => met).length, of: list.length })
      }}</span>
    </template>
    <p v-if="hint" class="muted small">{{ hint }}</p>
    <ul class="lines">
      <li v-for="it in sorted" :key="it.id">
        <component
          :is="it.met ? Check : X"
          :class="it.met ? 'good' : 'muted'"
          role="img"
          :aria-label="t(it.met ? 'common.yes' : 'common.no')"
        />
        <div>
          <p>
            <span :class="it.met ? 'strong' : 'muted'">{{ say(it.name) }}</span>
            <span v-if="it.who" class="who small">{{ say(it.who) }}</span>
          </p>
          <p v-if="it.met" class="muted small">{{ say(it.when) }}</p>
          <template v-else>
            <p v-for="line in it.missing.map(say)" :key="line" class="warn small">{{ line }}</p>
          </template>
        </div>
      </li>
    </ul>
  </PanelBox>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-4);
}
li > svg {
  margin-top: 3px;
}
.who {
  margin-left: 8px;
  overflow-wrap: anywhere;
}
</style>
