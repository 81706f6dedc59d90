<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Copy } from '@/core/catalogue/entry'
import { msg } from '@/core/i18n/message'
import { addItem } from '@/games/halo/rules/build'
import type { EntryOf } from '@/games/halo/rules/entries'
import { isOnPerson, itemsOfKind } from '@/games/halo/rules/items'
import { lacksMagazines, magazineOffers, MAGAZINES_OFFERED } from '@/games/halo/rules/magazine-offers'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'

/** Shows nothing unless `uid` is a weapon that has no magazine. `named` is for a place that does not say which. */
const props = defineProps<{ uid: string; named?: boolean }>()
const { sheet, catalogue, change } = useSheet()

const weapon = computed(
  () =>
    itemsOfKind(sheet.value, 'weapon').find(
      (it) => it.uid === props.uid && isOnPerson(sheet.value, it) && lacksMagazines(sheet.value, it),
    )?.entry,
)
const offers = computed(() => (weapon.value ? magazineOffers(weapon.value, catalogue.value, newId) : []))

function add(copy: Copy<EntryOf<'gear'>>): void {
  const next = addItem(sheet.value, copy, newId(), { quantity: MAGAZINES_OFFERED })
  change(msg('history.added', { name: copy.entry.name }), next)
}
</script>

<template>
  <p v-if="weapon" class="row wrap small">
    <span class="warn">{{
      named ? t('halo.magazines.noneFor', { name: weapon.name }) : t('halo.magazines.none')
    }}</span>
    <button
      v-for="copy in offers"
      :key="copy.entry.id"
      type="button"
      class="button compact"
      :aria-label="t('halo.magazines.add', { count: MAGAZINES_OFFERED, name: copy.entry.name })"
      @click="add(copy)"
    >
      <Plus />{{ t('halo.magazines.offer', { count: MAGAZINES_OFFERED, name: copy.entry.name }) }}
    </button>
    <span v-if="offers.length === 0" class="muted">{{ t('halo.magazines.unknown') }}</span>
  </p>
</template>
