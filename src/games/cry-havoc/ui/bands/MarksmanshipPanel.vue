<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { marksmanshipBalances, type Band, type Member } from '@/games/cry-havoc/rules/band'
import { MAX_MARKSMANSHIP, withBuild } from '@/games/cry-havoc/rules/sheet'
import { openCharacter } from '@/ui/features/character/context'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { t } from '@/ui/kit/i18n'

const props = defineProps<{ band: Band }>()
const balances = computed(() => marksmanshipBalances(props.band))

function set({ id, sheet }: Member, marksmanship: number): void {
  openCharacter(id).edit(msg('cry-havoc.sheet.marksmanship'), { sheet: withBuild(sheet, { marksmanship }) })
}
</script>

<template>
  <PanelBox v-if="balances.length > 0" :title="t('cry-havoc.sheet.marksmanship')">
    <p class="muted small">{{ t('cry-havoc.band.marksmanshipHint') }}</p>
    <ul class="lines">
      <li v-for="{ category, shooters, sum } in balances" :key="category" class="stack tight">
        <p class="row">
          <span class="label grow">{{ t(`cry-havoc.band.shooters.${category}`) }}</span>
          <output class="tag" :class="sum === 0 ? 'good' : 'bad'">{{
            t('cry-havoc.band.sum', { sum })
          }}</output>
        </p>
        <label v-for="shooter in shooters" :key="shooter.id" class="row">
          <span class="grow truncate">{{ shooter.name }}</span>
          <NumberField
            :model-value="shooter.sheet.build.marksmanship"
            :min="-MAX_MARKSMANSHIP"
            :max="MAX_MARKSMANSHIP"
            :label="t('common.labelled', { label: t('cry-havoc.sheet.marksmanship'), value: shooter.name })"
            @update:model-value="set(shooter, $event)"
          />
        </label>
      </li>
    </ul>
  </PanelBox>
</template>
