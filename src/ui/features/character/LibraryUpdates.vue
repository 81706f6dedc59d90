<script setup lang="ts" generic="Id extends GameId, E extends Entry">
import { RefreshCw } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import type { Copy, Entry } from '@/core/catalogue/entry'
import { msg } from '@/core/i18n/message'
import { updateFor } from '@/core/catalogue/updates'
import { useOpenSheet } from './open-sheet'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import type { GameId, SheetOf } from '@/core/game/narrow'
import type { Offer } from './UpdatesDialog.vue'

const UpdatesDialog = defineAsyncComponent(() => import('./UpdatesDialog.vue'))

const props = defineProps<{
  game: Id
  /** The open character's copies, each under the key by which `replace` finds it. */
  copies: readonly [key: string, copy: Copy<E>][]
  replace: (sheet: SheetOf<Id>, key: string, copy: Copy<E>) => SheetOf<Id>
}>()

const { sheet, change } = useOpenSheet(props.game)
const campaign = useCampaign()
const reviewing = ref(false)

const offers = computed(() =>
  props.copies.flatMap(([key, copy]): Offer[] => {
    const update = updateFor(copy, campaign.catalogue)
    return update ? [{ key, entry: copy.entry, ...update }] : []
  }),
)

function take(taken: Offer[]): void {
  reviewing.value = false
  const updated = taken.reduce((so, { key, next }) => props.replace(so, key, next as Copy<E>), sheet.value)
  change(msg('library.updated', { count: taken.length }), updated)
}
</script>

<template>
  <p v-if="offers.length > 0" class="notice calm">
    <RefreshCw />
    <span class="grow">{{ t('library.updates.notice', { count: offers.length }) }}</span>
    <button class="button compact" @click="reviewing = true">{{ t('library.updates.review') }}</button>
  </p>
  <UpdatesDialog v-if="reviewing" :offers="offers" @take="take" @close="reviewing = false" />
</template>

<style scoped>
.notice {
  padding-block: 4px;
}
</style>
