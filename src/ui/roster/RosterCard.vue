<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Summary } from '@/storage/database'
import { useCharacterActions } from '@/ui/character/actions'
import ActionMenu from '@/ui/components/ActionMenu.vue'
import { healthTone } from '@/ui/components/health-tone'
import MeterBar from '@/ui/components/MeterBar.vue'
import PortraitImage from '@/ui/components/PortraitImage.vue'
import { dotted, nameOf, say, t } from '@/ui/i18n'

defineProps<{ summary: Summary }>()
const actions = useCharacterActions()
</script>

<template>
  <li class="card" :data-accent="summary.accent">
    <PortraitImage :portrait-id="summary.portraitId" :name="summary.name" />
    <div class="grow">
      <div class="row">
        <RouterLink :to="{ name: 'character', params: { id: summary.id } }" class="numeral truncate grow">
          {{ nameOf(summary) }}
        </RouterLink>
        <ActionMenu
          :label="t('common.actionsFor', { name: nameOf(summary) })"
          :actions="actions.menuFor(summary.id)"
        />
      </div>
      <p class="traits muted small truncate">{{ dotted(summary.traits) || '—' }}</p>
      <MeterBar :share="summary.health" :tone="healthTone(summary.health)" />
      <dl>
        <div v-for="(figure, index) in summary.figures" :key="index">
          <dt class="label">{{ say(figure.label) }}</dt>
          <dd class="numeral">{{ figure.value }}</dd>
        </div>
      </dl>
    </div>
  </li>
</template>

<style scoped>
.card {
  --size: 76px;
  position: relative;
  display: flex;
  align-items: center;
  gap: 14px;
  padding: 8px 10px 10px 12px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--tint);
  background: var(--panel);
}
.card:hover {
  border-color: var(--tint);
  background: var(--raised);
}
a {
  color: inherit;
  line-height: 1.25;
  text-decoration: none;
}
/* The whole card opens the sheet. */
a::after {
  content: '';
  position: absolute;
  inset: 0;
  z-index: 1;
}
.card :deep(button) {
  z-index: 2;
}
.traits {
  margin-bottom: 6px;
}
dl {
  display: flex;
  justify-content: space-between;
  gap: 6px;
  margin-top: 7px;
}
dt.label {
  font-size: 12px;
  letter-spacing: 0.04em;
}
dd.numeral {
  font-size: 19px;
}
</style>
