<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Copy, Entry } from '@/core/catalogue/entry'
import { msg } from '@/core/i18n/message'
import { addCopy } from '@/games/halo/rules/build'
import { copiesOf, keyOfEntry } from '@/games/halo/rules/copies'
import { ITEM_KINDS, type EntryKind, type HaloEntry } from '@/games/halo/rules/entries'
import { allegianceOf, suits } from '@/games/halo/rules/suitability'
import EntryPicker from '@/ui/features/catalogue/EntryPicker.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useDialogs } from './dialogs'
import MagazineOffer from './MagazineOffer.vue'

const UNSUITED = 1000

const props = defineProps<{ title: string; kinds: readonly EntryKind[] }>()

const { sheet, change } = useSheet()
const dialogs = useDialogs()
const toasts = useToasts()

const owned = computed(() => copiesOf(sheet.value).map(([, { entry }]) => entry.id))
/** Gear and talents are usually taken several at a time. */
const staysOpen = computed(() =>
  props.kinds.some((kind) => kind === 'talent' || ITEM_KINDS.some((it) => it === kind)),
)

/** The weapon last added, whose magazines are offered. */
const weaponUid = ref<string>()

const allegiance = allegianceOf(sheet.value)

function rank(offered: Entry): number {
  const entry = offered as HaloEntry
  return (suits(entry, allegiance) ? 0 : UNSUITED) + (entry.kind === 'rank' ? entry.grade : 0)
}

function pick(copy: Copy): void {
  const label = msg('history.added', { name: copy.entry.name })
  change(label, addCopy(sheet.value, copy as Copy<HaloEntry>, newId))
  if (copy.entry.kind === 'weapon')
    weaponUid.value = sheet.value.build.items.findLast(({ entry }) => entry.id === copy.entry.id)?.uid
  if (copy.origin && staysOpen.value) toasts.show(label)
  else dialogs.picking = null
  if (!copy.origin) dialogs.editing = keyOfEntry(sheet.value, copy.entry.id) ?? null
}
</script>

<template>
  <EntryPicker
    :title="title"
    :kinds="kinds"
    :rank="rank"
    :owned="owned"
    @pick="pick"
    @close="dialogs.picking = null"
  >
    <template v-if="weaponUid" #below><MagazineOffer :uid="weaponUid" named role="status" /></template>
    <template v-if="staysOpen" #footer>
      <button type="button" class="button primary" @click="dialogs.picking = null">
        {{ t('common.done') }}
      </button>
    </template>
  </EntryPicker>
</template>
