<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import type { Copy } from '@/rules/core/entry'
import { updateFor } from '@/rules/core/updates'
import { t } from '@/ui/i18n'
import { useCampaign } from '@/ui/stores/campaign'
import type { Offer } from './UpdatesDialog.vue'

const UpdatesDialog = defineAsyncComponent(() => import('./UpdatesDialog.vue'))

/** A character's copies, each under the key by which its game finds it. */
const props = defineProps<{ copies: readonly [key: string, copy: Copy][] }>()
const emit = defineEmits<{ update: [updated: [key: string, copy: Copy][]] }>()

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
  emit(
    'update',
    taken.map(({ key, next }) => [key, next]),
  )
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
