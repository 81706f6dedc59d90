<script setup lang="ts">
import { computed } from 'vue'
import { loaded, spares } from '@/games/halo/rules/ammunition'
import { withItemState } from '@/games/halo/rules/items'
import { mainWeapon } from '@/games/halo/rules/stat-block'
import NumberField from '@/ui/kit/NumberField.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { say, t } from '@/ui/kit/i18n'

const { sheet, change } = useSheet()
const weapon = computed(() => mainWeapon(sheet.value))
const gauge = computed(() => weapon.value && loaded(sheet.value, weapon.value))
const magazines = computed(() => (weapon.value ? spares(sheet.value, weapon.value).magazines : 0))

function setLeft(left: number): void {
  if (!weapon.value || !gauge.value) return
  change(
    weapon.value.entry.name,
    withItemState(sheet.value, weapon.value, { spent: gauge.value.full - left }),
  )
}
</script>

<template>
  <div class="weapon row small">
    <span v-if="weapon" class="truncate grow" :title="say(weapon.entry.name)">{{
      say(weapon.entry.name)
    }}</span>
    <span v-else class="muted">{{ t('halo.party.unarmed') }}</span>
    <template v-if="gauge">
      <NumberField
        class="bare strong"
        :model-value="gauge.left"
        :min="0"
        :max="gauge.full"
        :label="t('halo.party.ammunition')"
        @update:model-value="setLeft"
      />
      <span class="muted">/{{ gauge.full }}</span>
      <span v-if="magazines > 0" class="muted"
        >&nbsp;{{ t('halo.party.magazines', { count: magazines }) }}</span
      >
    </template>
  </div>
</template>

<style scoped>
.weapon {
  --width: auto;
  gap: 0;
  min-height: 35px;
  border-top: 1px solid var(--line);
  white-space: nowrap;
}
.weapon :deep(input) {
  flex: none;
  padding: 0 3px;
  field-sizing: content;
}
</style>
