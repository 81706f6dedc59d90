<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { IDENTITY_KINDS } from '@/games/halo/rules/sheet'
import { recordOf } from '@/core/data/objects'
import { ailments } from '@/games/halo/rules/stat-block'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { say, t } from '@/ui/kit/i18n'
import { stable } from '@/ui/kit/stable'
import { useDialogs } from './dialogs'
import { identityKindsOf } from '@/games/halo/rules/machines'

const { sheet, subject } = useSheet()
const names = stable(() => recordOf(IDENTITY_KINDS, (kind) => sheet.value.build[kind]?.entry.name))
const troubles = stable(() => ailments(subject.value))
const dialogs = useDialogs()
</script>

<template>
  <div class="identity row wrap tight">
    <button
      v-for="kind in identityKindsOf(sheet)"
      :key="kind"
      class="tag link"
      :class="names[kind] ? 'own' : 'unset muted'"
      :aria-label="
        t('common.labelled', {
          label: t(`halo.kind.${kind}`),
          value: names[kind] ?? t('common.choose'),
        })
      "
      :title="t(`halo.kind.${kind}`)"
      @click="dialogs.picking = { title: t(`halo.kind.${kind}`), kinds: [kind] }"
    >
      <Plus v-if="!names[kind]" />
      <span class="truncate">{{ say(names[kind] ?? t(`halo.kind.${kind}`)) }}</span>
    </button>
    <span v-for="(ailment, index) in troubles" :key="index" class="tag warn">{{ say(ailment) }}</span>
  </div>
</template>

<style scoped>
.unset {
  border-style: dashed;
}
</style>
