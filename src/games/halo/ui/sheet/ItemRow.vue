<script setup lang="ts">
import { HandHelping, PackageOpen, Pencil, Radio, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { isOrphanMagazine } from '@/games/halo/rules/ammunition'
import { wearOf } from '@/games/halo/rules/armor'
import { changeItem, removeCopy } from '@/games/halo/rules/build'
import { QUANTITY_RANGE } from '@/games/halo/rules/entries'
import {
  isAttachment,
  isOnPerson,
  itemsOfKind,
  setUnitsLeft,
  stateOf,
  unitsLeft,
  weightOf,
  withItemState,
} from '@/games/halo/rules/items'
import { planUse } from '@/games/halo/rules/play/plans'
import { PLACES, type Item, type Sheet } from '@/games/halo/rules/sheet'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import GiveDialog from '@/games/halo/ui/play/GiveDialog.vue'
import { entryPresenter } from '@/games/halo/ui/presenter'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dotted, say, t } from '@/ui/kit/i18n'
import CopyName from './CopyName.vue'
import { useDialogs } from './dialogs'
import MagazineOffer from './MagazineOffer.vue'

const props = defineProps<{ item: Item }>()

const { sheet, subject, catalogue, change, retype, act } = useSheet()
const dialogs = useDialogs()
const giving = ref(false)
const name = computed(() => props.item.entry.name)
const update = (next: Sheet): void => change(name.value, next)

/** Where it is: a place, or for an attachment the uid of its weapon. */
const whereabouts = computed(() => {
  const { kind } = props.item.entry
  const places = PLACES.filter((place) => place !== 'equipped' || kind !== 'gear').map((value) => ({
    value: value as string,
    text: t(value === 'equipped' && kind === 'weapon' ? 'halo.place.inHand' : `halo.place.${value}`),
  }))
  const weapons = isAttachment(props.item) ? itemsOfKind(sheet.value, 'weapon') : []
  return [
    ...places,
    ...weapons.map(({ uid, entry }) => ({ value: uid, text: t('halo.mountedOn', { weapon: entry.name }) })),
  ]
})

function move(to: string): void {
  const place = PLACES.find((it) => it === to)
  update(changeItem(sheet.value, props.item.uid, { place: place ?? 'carried', mountedOn: place ? null : to }))
}

function remove(): void {
  change(msg('history.removed', { name: name.value }), removeCopy(sheet.value, props.item.uid), {
    offerUndo: true,
  })
}

const uses = (): Action[] =>
  itemsOfKind(sheet.value, 'gear')
    .filter(({ uid, entry }) => uid === props.item.uid && entry.use === 'consumable')
    .map((item) => ({
      label: t('halo.play.use'),
      icon: PackageOpen,
      run: () => act(planUse(subject.value, item)),
    }))

const actions = computed((): Action[] => [
  ...uses(),
  { label: t('halo.editFigures'), icon: Pencil, run: () => (dialogs.editing = props.item.uid) },
  { label: t('halo.play.give'), icon: HandHelping, run: () => (giving.value = true) },
  {
    label: t(props.item.borrowed ? 'halo.markOwned' : 'halo.markBorrowed'),
    icon: Radio,
    run: () => update(changeItem(sheet.value, props.item.uid, { borrowed: !props.item.borrowed })),
  },
  { label: t('halo.removeFromSheet'), icon: Trash2, run: remove },
])
</script>

<template>
  <li class="item row wrap" :class="{ muted: !isOnPerson(sheet, item) }">
    <div class="what">
      <CopyName :copy-key="item.uid" :entry="item.entry" />
      <span v-if="item.borrowed" class="tag muted">{{ t('halo.borrowed') }}</span>
      <span v-if="isOrphanMagazine(sheet, item)" class="tag warn">{{ t('halo.calibre.noWeapon') }}</span>
      <span v-for="(rounds, index) in stateOf(sheet, item).opened" :key="index" class="tag muted">{{
        t('halo.opened', { rounds })
      }}</span>
      <p class="muted small">{{ dotted(entryPresenter.summary(item.entry, catalogue)) }}</p>
      <MagazineOffer v-if="item.entry.kind === 'weapon'" :uid="item.uid" />
    </div>
    <div class="controls row">
      <label v-if="item.entry.kind === 'armor'" class="tight row muted small">
        {{ t('halo.wear') }}
        <NumberField
          :model-value="wearOf(sheet, item as Item<'armor'>)"
          :label="t('common.labelled', { label: t('halo.wear'), value: name })"
          :min="0"
          :max="item.entry.bonus"
          @update:model-value="update(withItemState(sheet, item, { wear: $event }))"
        />
      </label>
      <label class="tight row muted">
        ×
        <NumberField
          v-bind="QUANTITY_RANGE"
          :model-value="unitsLeft(sheet, item)"
          :label="t('halo.quantityOf', { name })"
          @update:model-value="(units) => retype(name, (start) => setUnitsLeft(start, item, units))"
        />
      </label>
      <span class="weight muted small">{{ t('halo.kilograms', { value: weightOf(sheet, item) }) }}</span>
      <SelectField
        class="where"
        :model-value="item.mountedOn ?? item.place"
        :label="t('halo.placeOf', { name })"
        :choices="whereabouts"
        @update:model-value="move"
      />
      <ActionMenu :label="t('common.actionsFor', { name: say(name) })" :actions="actions" />
    </div>
    <GiveDialog v-if="giving" :item-uid="item.uid" @close="giving = false" />
  </li>
</template>

<style scoped>
.what {
  flex: 1 1 200px;
  min-width: 0;
}
.what > .tag {
  margin-left: 6px;
}
.controls {
  --width: 44px;
  margin-left: auto;
}
.controls :deep(input) {
  color: var(--text);
  font-size: var(--text-4);
}
.weight {
  min-width: 52px;
  font-variant-numeric: tabular-nums;
  text-align: end;
}
.where {
  width: clamp(112px, 17cqw, 200px);
}
</style>
