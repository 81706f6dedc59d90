<script setup lang="ts">
import { describeEffects, traitsOf } from '@/games/halo/rules/modifiers'
import { entryNamer } from '@/games/halo/rules/skills'
import EmptyState from '@/ui/kit/EmptyState.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dotted, t } from '@/ui/kit/i18n'
import { stable } from '@/ui/kit/stable'
import AddButton from './AddButton.vue'
import CopyName from './CopyName.vue'

const { sheet, catalogue } = useSheet()
const talents = stable(() => {
  const skillName = entryNamer(sheet.value, catalogue.value)
  return sheet.value.build.talents.map(({ uid, entry }) => ({
    uid,
    entry,
    effects: describeEffects(entry, skillName),
  }))
})
const traits = stable(() => traitsOf(sheet.value))
</script>

<template>
  <PanelBox :title="t('halo.section.talents')">
    <template #actions><AddButton :title="t('halo.add.talent')" :kinds="['talent']" /></template>
    <ul v-if="talents.length > 0" class="lines">
      <li v-for="{ uid, entry, effects } in talents" :key="uid">
        <CopyName :copy-key="uid" :entry="entry" />
        <p class="muted small">{{ dotted(effects) }}</p>
      </li>
    </ul>
    <EmptyState v-else :text="t('halo.empty.talents')" />
    <p v-if="traits.length > 0" class="row wrap">
      <span v-for="trait in traits" :key="trait" class="tag">{{ t(`halo.trait.${trait}`) }}</span>
    </p>
  </PanelBox>
</template>
