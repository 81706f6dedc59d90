<script setup lang="ts">
import { ArrowLeftRight, Pencil } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Copy, Entry } from '@/core/catalogue/entry'
import { msg } from '@/core/i18n/message'
import { withProfile } from '@/games/skirmish/rules/build'
import type { Profile } from '@/games/skirmish/rules/entries'
import { troublesOf } from '@/games/skirmish/rules/stat-block'
import EntryPicker from '@/ui/features/catalogue/EntryPicker.vue'
import { say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import CopyDialog from './CopyDialog.vue'
import { useSheet } from './use-sheet'

const { sheet, change, setField, catalogue } = useSheet()
const dialog = ref<'picker' | 'editor' | null>(null)
const entry = computed(() => sheet.value.profile.entry)

/** The lists of weapons are only what a new figure is issued: this one's are in its own panel. */
const editable = computed(
  () =>
    Object.fromEntries(
      Object.entries(entry.value).filter(([, it]) => !Array.isArray(it)),
    ) as unknown as Entry,
)

function pick(copy: Copy): void {
  const next = withProfile(sheet.value, copy as Copy<Profile>, catalogue.value, newId)
  change(msg('skirmish.sheet.profileTaken', { name: copy.entry.name }), next, { offerUndo: true })
  dialog.value = copy.origin ? null : 'editor'
}
</script>

<template>
  <div class="identity row wrap tight">
    <button
      class="tag link own"
      :aria-label="t('common.edit', { name: entry.name })"
      :title="say(entry.description)"
      @click="dialog = 'editor'"
    >
      <Pencil /><span class="truncate">{{ say(entry.name) }}</span>
    </button>
    <span v-if="entry.rank !== 'private'" class="tag">{{ t(`skirmish.rank.${entry.rank}`) }}</span>
    <span v-if="entry.kind === 'vehicle' && entry.armored" class="tag">{{
      t('skirmish.field.armored')
    }}</span>
    <span v-if="entry.kind === 'vehicle' && entry.tracked" class="tag">{{
      t('skirmish.field.tracked')
    }}</span>
    <span v-if="entry.size !== 'normal'" class="tag">
      {{ t('common.labelled', { label: t('skirmish.field.size'), value: t(`skirmish.size.${entry.size}`) }) }}
    </span>
    <span v-for="(trouble, index) in troublesOf(sheet)" :key="index" class="tag warn">{{
      say(trouble)
    }}</span>
    <button class="button compact quiet" @click="dialog = 'picker'">
      <ArrowLeftRight />{{ t('skirmish.sheet.changeProfile') }}
    </button>
  </div>
  <EntryPicker
    v-if="dialog === 'picker'"
    :title="t('skirmish.sheet.changeProfile')"
    :kinds="['soldier', 'vehicle']"
    :rank="({ kind }) => Number(kind !== entry.kind)"
    @pick="pick"
    @close="dialog = null"
  />
  <CopyDialog
    v-if="dialog === 'editor'"
    :copy="{ ...sheet.profile, entry: editable }"
    @change="setField"
    @close="dialog = null"
  />
</template>
