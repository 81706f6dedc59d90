<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Copy, Entry } from '@/core/catalogue/entry'
import { findListed } from '@/core/catalogue/pack'
import { chooseKit } from '@/games/halo/rules/creation/choices'
import { ITEM_KINDS, QUANTITY_RANGE, type HaloEntry } from '@/games/halo/rules/entries'
import { allegianceOf, isGmOnly, suits } from '@/games/halo/rules/suitability'
import EntryPicker from '@/ui/features/catalogue/EntryPicker.vue'
import { entryName } from '@/ui/features/catalogue/field-text'
import EmptyState from '@/ui/kit/EmptyState.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { entryPresenter } from '@/games/halo/ui/presenter'
import { dotted, say, t } from '@/ui/kit/i18n'
import { useWizard } from './use-wizard'

const { setting, draft, plan, choose } = useWizard()
const picking = ref(false)

const rows = computed(() =>
  plan.value.kit.flatMap((line, index) => {
    const entry = findListed(setting.value.catalogue, line.id, ...ITEM_KINDS)?.entry
    return entry ? { line, index, entry } : []
  }),
)

const rank = (entry: Entry): number => Number(!suits(entry as HaloEntry, allegianceOf(plan.value.sheet)))

function add({ entry }: Copy): void {
  choose(chooseKit(plan.value, [...plan.value.kit, { id: entry.id, quantity: 1 }]))
  picking.value = false
}
</script>

<template>
  <PanelBox :title="t('halo.stage.kit')">
    <template #actions>
      <button v-if="draft.kit" class="button compact quiet" @click="choose({ ...draft, kit: null })">
        {{ t('halo.creation.suggestion') }}
      </button>
      <button class="button compact" @click="picking = true"><Plus />{{ t('halo.creation.addItem') }}</button>
    </template>
    <ul v-if="rows.length > 0" class="lines">
      <li v-for="{ line, index, entry } in rows" :key="index" class="row">
        <div class="grow" :title="say(entry.description)">
          <p>
            <span class="strong">{{ say(entry.name) }}</span>
            <span v-if="line.on" class="mount muted small">{{
              t('halo.mountedOn', { weapon: entryName(line.on) })
            }}</span>
          </p>
          <p class="muted small">{{ dotted(entryPresenter.summary(entry, setting.catalogue)) }}</p>
        </div>
        <span class="muted small">{{ t('halo.kilograms', { value: entry.weight * line.quantity }) }}</span>
        <NumberField
          :min="1"
          :max="QUANTITY_RANGE.max"
          :model-value="line.quantity"
          :label="t('halo.quantityOf', { name: entry.name })"
          @update:model-value="choose(chooseKit(plan, plan.kit.with(index, { ...line, quantity: $event })))"
        />
        <IconButton
          :icon="Trash2"
          :label="t('common.remove', { name: entry.name })"
          @click="choose(chooseKit(plan, plan.kit.toSpliced(index, 1)))"
        />
      </li>
    </ul>
    <EmptyState v-else :text="t('halo.creation.emptyKit')" />
  </PanelBox>
  <EntryPicker
    v-if="picking"
    :title="t('halo.creation.addItem')"
    :kinds="ITEM_KINDS"
    :rank="rank"
    :omits="(entry) => isGmOnly(entry as HaloEntry)"
    :owned="plan.kit.map(({ id }) => id)"
    catalogue-only
    @pick="add"
    @close="picking = false"
  />
</template>

<style scoped>
.mount {
  margin-left: 8px;
}
</style>
