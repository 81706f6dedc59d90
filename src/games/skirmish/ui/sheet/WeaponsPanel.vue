<script setup lang="ts">
import { PackagePlus, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Copy } from '@/core/catalogue/entry'
import { correctCopy } from '@/core/catalogue/updates'
import { labelled, msg } from '@/core/i18n/message'
import {
  addWeapon,
  changeWeapon,
  hasFired,
  mountOf,
  mountsOf,
  resupplied,
} from '@/games/skirmish/rules/build'
import type { Weapon } from '@/games/skirmish/rules/entries'
import { MAX_WEAPONS, type Carried } from '@/games/skirmish/rules/sheet'
import EntryPicker from '@/ui/features/catalogue/EntryPicker.vue'
import { fieldName } from '@/ui/features/catalogue/field-text'
import EmptyState from '@/ui/kit/EmptyState.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { choicesOf, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import CheckField from '@/ui/kit/CheckField.vue'
import CopyDialog from './CopyDialog.vue'
import { useSheet } from './use-sheet'
import WeaponLine from './WeaponLine.vue'

const { sheet, catalogue, change, retype } = useSheet()
const picking = ref(false)
const editedUid = ref('')
const edited = computed(() => sheet.value.weapons.find(({ uid }) => uid === editedUid.value))
const mounts = computed(() => choicesOf(mountsOf(sheet.value), 'skirmish.mount'))

function pick(copy: Copy): void {
  const uid = newId()
  change(msg('history.added', { name: copy.entry.name }), addWeapon(sheet.value, copy as Copy<Weapon>, uid))
  picking.value = false
  if (!copy.origin) editedUid.value = uid
}

function edit(what: string, next: Carried): void {
  change(
    labelled(next.entry.name, what),
    changeWeapon(sheet.value, next.uid, () => next),
  )
}

function setField(field: string, value: unknown): void {
  retype(labelled(edited.value?.entry.name ?? '', fieldName(field)), (start) =>
    changeWeapon(start, editedUid.value, (weapon) => correctCopy(weapon, field, value, catalogue.value)),
  )
}
</script>

<template>
  <PanelBox :title="t('skirmish.field.weapons')">
    <template #actions>
      <button
        v-if="hasFired(sheet)"
        class="button compact quiet"
        @click="change(msg('skirmish.sheet.resupply'), resupplied(sheet))"
      >
        <PackagePlus />{{ t('skirmish.sheet.resupply') }}
      </button>
      <button
        class="button compact quiet"
        :aria-label="t('skirmish.sheet.addWeapon')"
        :disabled="sheet.weapons.length >= MAX_WEAPONS"
        @click="picking = true"
      >
        <Plus />{{ t('common.add') }}
      </button>
    </template>
    <ul v-if="sheet.weapons.length > 0" class="lines">
      <WeaponLine
        v-for="weapon in sheet.weapons"
        :key="weapon.uid"
        :weapon="weapon"
        @edit="editedUid = weapon.uid"
      />
    </ul>
    <EmptyState v-else :text="t('skirmish.sheet.noWeapon')" />
    <EntryPicker
      v-if="picking"
      :title="t('skirmish.sheet.addWeapon')"
      :kinds="['weapon']"
      @pick="pick"
      @close="picking = false"
    />
    <CopyDialog v-if="edited" :copy="edited" @change="setField" @close="editedUid = ''">
      <div class="row wrap">
        <SegmentedField
          v-if="mounts.length > 1"
          :model-value="mountOf(sheet, edited)"
          :label="t('skirmish.sheet.mount')"
          :choices="mounts"
          @update:model-value="edit(t('skirmish.sheet.mount'), { ...edited, mount: $event })"
        />
        <CheckField
          :model-value="edited.recovered"
          :label="t('skirmish.sheet.recoveredDetail')"
          @update:model-value="edit(t('skirmish.sheet.recovered'), { ...edited, recovered: $event })"
        />
      </div>
    </CopyDialog>
  </PanelBox>
</template>
