<script setup lang="ts">
import { Plus, Save, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { armorClass } from '@/games/halo/rules/armor'
import { carriedWeight } from '@/games/halo/rules/load'
import { distance } from '@/games/halo/rules/movement'
import { isWorn, removeLoadout, saveLoadout, wearLoadout } from '@/games/halo/rules/play/loadouts'
import type { Loadout, Sheet } from '@/games/halo/rules/sheet'
import { SPEEDS } from '@/games/halo/rules/vocabulary'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import AppDialog from '@/ui/kit/AppDialog.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'

const { sheet, subject, change } = useSheet()
const newName = ref<string | null>(null)

function figuresOf(worn: Sheet): string[] {
  const speeds = SPEEDS.map((speed) => say(distance({ ...subject.value, sheet: worn }, speed).value))
  return [
    t('halo.kilograms', { value: carriedWeight(worn).value }),
    `${speeds.join(' / ')} m`,
    say(armorClass(worn).value),
  ]
}

const rows = computed(() =>
  sheet.value.build.loadouts.map((loadout) => ({
    loadout,
    worn: isWorn(sheet.value, loadout),
    figures: figuresOf(wearLoadout(sheet.value, loadout)),
  })),
)

function save(uid: string, name: string): void {
  change(msg('halo.loadout.named', { name }), saveLoadout(sheet.value, uid, name))
  newName.value = null
}

function actionsFor({ uid, name }: Loadout): Action[] {
  const remove = (): void =>
    change(msg('history.removed', { name }), removeLoadout(sheet.value, uid), { offerUndo: true })
  return [
    { label: t('halo.loadout.update'), icon: Save, run: () => save(uid, name) },
    { label: t('common.delete'), icon: Trash2, run: remove },
  ]
}

const fallbackName = computed(() => t('halo.loadout.numbered', { number: rows.value.length + 1 }))
</script>

<template>
  <PanelBox :title="t('halo.loadout.title')">
    <template #actions>
      <button class="button compact quiet" @click="newName = ''"><Plus />{{ t('halo.loadout.save') }}</button>
    </template>
    <table v-if="rows.length > 0" class="table">
      <thead>
        <tr>
          <th class="label">{{ t('halo.field.name') }}</th>
          <th class="label narrow">{{ t('halo.loadout.weight') }}</th>
          <th class="label narrow">{{ t('halo.section.movement') }}</th>
          <th class="label narrow">{{ t('halo.armorClass.normal.short') }}</th>
          <td class="corner" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ loadout, worn, figures } in rows" :key="loadout.uid">
          <td>
            <button
              class="button compact"
              :aria-pressed="worn"
              @click="change(msg('halo.loadout.named', { name: loadout.name }), wearLoadout(sheet, loadout))"
            >
              {{ loadout.name }}
            </button>
          </td>
          <td v-for="(figure, index) in figures" :key="index" class="narrow">{{ figure }}</td>
          <td class="narrow">
            <ActionMenu
              :label="t('common.actionsFor', { name: loadout.name })"
              :actions="actionsFor(loadout)"
            />
          </td>
        </tr>
        <tr v-if="!rows.some(({ worn }) => worn)" class="muted">
          <td>{{ t('halo.loadout.current') }}</td>
          <td v-for="(figure, index) in figuresOf(sheet)" :key="index" class="narrow">{{ figure }}</td>
          <td />
        </tr>
      </tbody>
    </table>
    <EmptyState v-else :text="t('halo.loadout.empty')" />
    <AppDialog
      v-if="newName !== null"
      :title="t('halo.loadout.save')"
      :width="380"
      :submit-label="t('common.add')"
      @submit="save(newId(), newName.trim() || fallbackName)"
      @close="newName = null"
    >
      <input
        v-model="newName"
        class="input"
        autofocus
        :maxlength="MAX_NAME_LENGTH"
        :aria-label="t('halo.field.name')"
        :placeholder="fallbackName"
      />
    </AppDialog>
  </PanelBox>
</template>

<style scoped>
.table .corner {
  border: 0;
}
</style>
